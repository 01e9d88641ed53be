import { constants } from 'node:os';

interface JobControl {
  /** Stops as Ctrl-Z would, for a terminal in raw mode that no longer does so itself. */
  suspend(): Promise<void>;
  release(): void;
}

// The whole process group, as a terminal does it: under `npm start` the shell waits for npm.
const wholeJob = 0;

/**
 * A stopped program can run no handler, and in the background it is stopped again as soon as it
 * touches the terminal. So these keep their own effects while it is stopped, and `kill %1` works.
 */
const leftUnhandled = ['SIGTSTP', 'SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const;

/** Waits for `before`, stops the program, and runs `after` on `fg`. Windows has no such thing. */
export function aroundSuspension(
  before: () => Promise<void> | undefined,
  after: () => void,
): JobControl {
  if (!('SIGTSTP' in constants.signals)) {
    return { suspend: () => Promise.resolve(), release: () => undefined };
  }

  /** Returns after `fg`, or at once where there is no shell to hand the terminal to. */
  async function stop(pid: number): Promise<void> {
    await before();
    const isReleased = !process.listeners('SIGTSTP').includes(onSignal);
    if (isReleased) return;
    const handlers = leftUnhandled.map((name) => [name, process.listeners(name)] as const);
    for (const name of leftUnhandled) process.removeAllListeners(name);
    process.kill(pid, 'SIGTSTP');
    after();
    for (const [name, listeners] of handlers) {
      for (const listener of listeners) process.on(name, listener);
    }
  }
  const onSignal = (): void => void stop(process.pid);

  process.on('SIGTSTP', onSignal);
  return { suspend: () => stop(wholeJob), release: () => void process.off('SIGTSTP', onSignal) };
}
