import { Problem } from '../problem.js';

type Listener = (message: string) => void;

/** A problem is put into the players' language when it is told. */
export type Tell = (notice: string | Problem) => void;

/** Troubles that stop nothing, each told once to whichever front end has the terminal. */
export interface Notices {
  readonly tell: Tell;
  told(): string[];
  wordWith(word: (problem: Problem) => string): void;
  /** Sends notices to `listener` until the returned function is called. */
  divert(listener: Listener): () => void;
  /** Tells the usual listener of notices that a front end took and could not show. */
  handBack(messages: readonly string[]): void;
}

export function createNotices(usualListener: Listener): Notices {
  /** By their English words. */
  const told = new Map<string, string | Problem>();
  let current = usualListener;
  let word = ({ message }: Problem): string => message;
  const worded = (notice: string | Problem): string =>
    typeof notice === 'string' ? notice : word(notice);
  return {
    tell(notice) {
      const key = typeof notice === 'string' ? notice : notice.message;
      if (!told.has(key)) current(worded(notice));
      told.set(key, notice);
    },
    told: () => [...told.values()].map(worded),
    wordWith(next) {
      word = next;
    },
    divert(listener) {
      const before = current;
      current = listener;
      return () => {
        current = before;
      };
    },
    handBack: (messages) => messages.forEach((message) => usualListener(message)),
  };
}
