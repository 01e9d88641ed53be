export type Cancel = () => void;

export interface Clock {
  /** The calendar time, in milliseconds since 1970. */
  now(): number;
  /** Milliseconds that only ever count up, whatever is done to the calendar. */
  monotonic(): number;
  after(milliseconds: number, run: () => void): Cancel;
}

interface Stopwatch {
  read(): number;
  setRunning(running: boolean): void;
  reset(): void;
}

export function createStopwatch(clock: Clock, initial: number): Stopwatch {
  let banked = initial;
  let startedAt: number | undefined;
  const read = (): number => banked + (startedAt === undefined ? 0 : clock.monotonic() - startedAt);
  return {
    read: () => Math.floor(read()),
    setRunning(running) {
      banked = read();
      startedAt = running ? clock.monotonic() : undefined;
    },
    reset() {
      banked -= read();
    },
  };
}
