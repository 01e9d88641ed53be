type Listener = (message: string) => void;

/** Troubles that stop nothing, each told once to whichever front end has the terminal. */
export interface Notices {
  readonly tell: Listener;
  told(): string[];
  /** Sends notices to `listener` until the returned function is called. */
  divert(listener: Listener): () => void;
  /** Tells the usual listener of notices that a front end took and could not show. */
  handBack(messages: readonly string[]): void;
}

export function createNotices(usualListener: Listener): Notices {
  const told = new Set<string>();
  let current = usualListener;
  return {
    tell(message) {
      if (!told.has(message)) current(message);
      told.add(message);
    },
    told: () => [...told],
    divert(listener) {
      current = listener;
      return () => {
        current = usualListener;
      };
    },
    handBack: (messages) => messages.forEach((message) => usualListener(message)),
  };
}
