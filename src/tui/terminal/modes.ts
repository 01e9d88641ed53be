import { constants } from 'node:os';
import type { ReadStream, WriteStream } from 'node:tty';

/** The one owner of the terminal's modes: whatever it switches on, it switches off again. */
export interface Modes {
  /** Gives the shell back until `fg`. Does nothing where there is no job control. */
  suspend(): void;
  release(): void;
}

export interface ModesOptions {
  readonly input: ReadStream;
  readonly output: WriteStream;
  readonly mouse: boolean;
  /** Told when the screen is lost, and when it is back, blank. */
  readonly onScreen: (isOurs: boolean) => void;
}

const set = (mode: number): string => `\x1b[?${mode}h`;
const reset = (mode: number): string => `\x1b[?${mode}l`;
const [autoWrap, cursor, alternateScreen] = [7, 25, 1049];
const [clickReports, longCoordinates] = [1000, 1006];

export function takeTerminal({ input, output, mouse, onScreen }: ModesOptions): Modes {
  const mouseModes = mouse ? [clickReports, longCoordinates] : [];
  const hasJobControl = 'SIGTSTP' in constants.signals;
  let isOurs = false;

  function enter(): void {
    // Node skips a change to the mode that it believes is set, though a shell may have reset it.
    if (isOurs) input.setRawMode(false);
    input.setRawMode(true);
    const screen = isOurs ? '' : set(alternateScreen);
    output.write(screen + reset(cursor) + reset(autoWrap) + mouseModes.map(set).join(''));
    isOurs = true;
    onScreen(true);
  }

  function leave(): void {
    if (!isOurs) return;
    isOurs = false;
    onScreen(false);
    const screen = set(autoWrap) + set(cursor) + reset(alternateScreen);
    output.write(`\x1b[0m${mouseModes.map(reset).join('')}${screen}`);
    input.setRawMode(false);
  }

  /** Runs on after `fg`, or at once where no shell is there to stop for. */
  function stop(pid: number): void {
    leave();
    process.off('SIGTSTP', onStopSignal);
    process.kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', onStopSignal);
    enter();
  }
  const onStopSignal = (): void => stop(process.pid);
  // The whole process group, as the terminal would: under `npm start` the shell waits for npm.
  const wholeJob = 0;

  // A terminal that has hung up refuses every change, and needs none.
  input.on('error', () => undefined);
  process.on('exit', leave);
  if (hasJobControl) process.on('SIGTSTP', onStopSignal).on('SIGCONT', enter);
  enter();

  return {
    suspend: () => (hasJobControl ? stop(wholeJob) : undefined),
    release() {
      process.off('exit', leave).off('SIGTSTP', onStopSignal).off('SIGCONT', enter);
      leave();
    },
  };
}
