import { constants } from 'node:os';

export interface JobControl {
  /** Stops as Ctrl-Z would, for a terminal in raw mode that no longer does so itself. */
  suspend(): void;
  release(): void;
}

// The whole process group, as a terminal does it: under `npm start` the shell waits for npm.
const wholeJob = 0;

/** Runs `before` as the program is stopped and `after` on `fg`. Windows has no such thing. */
export function aroundSuspension(before: () => void, after: () => void): JobControl {
  if (!('SIGTSTP' in constants.signals))
    return { suspend: () => undefined, release: () => undefined };

  /** Runs on after `fg`, or at once where no shell is there to stop for. */
  function stop(pid: number): void {
    before();
    process.off('SIGTSTP', onSignal);
    process.kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', onSignal);
    after();
  }
  const onSignal = (): void => stop(process.pid);

  process.on('SIGTSTP', onSignal);
  return { suspend: () => stop(wholeJob), release: () => void process.off('SIGTSTP', onSignal) };
}
