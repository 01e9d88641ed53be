import type { ReadStream, WriteStream } from 'node:tty';
import { aroundSuspension } from '../../system/job-control.js';

/** The one owner of the terminal's modes: whatever it switches on, it switches off again. */
interface Modes {
  /** Gives the shell back until `fg`. Does nothing where there is no job control. */
  suspend(): Promise<void>;
  stopMouse(): void;
  release(): void;
}

interface ModesOptions {
  readonly input: ReadStream;
  readonly output: WriteStream;
  readonly mouse: boolean;
  /** Told when the screen is lost, and when it is back, blank. */
  readonly onScreen: (isOurs: boolean) => void;
  /** Waited for before Ctrl-Z gives the screen back. */
  readonly beforeLeaving: () => Promise<void> | undefined;
  readonly beforeStopping: () => Promise<void> | undefined;
}

const set = (mode: number): string => `\x1b[?${mode}h`;
const reset = (mode: number): string => `\x1b[?${mode}l`;
const autoWrap = 7;
const cursor = 25;
const clickReports = 1000;
const longCoordinates = 1006;
const alternateScreen = 1049;
const bracketedPaste = 2004;

const clearScreen = '\x1b[0m\x1b[H\x1b[J';

export function takeTerminal({
  input,
  output,
  mouse,
  onScreen,
  beforeLeaving,
  beforeStopping,
}: ModesOptions): Modes {
  const inputModes = [bracketedPaste, ...(mouse ? [clickReports, longCoordinates] : [])];

  let isOurs = false;

  function enter(): void {
    // Node skips a change to the mode that it believes is set, though a shell may have reset it.
    if (isOurs) input.setRawMode(false);
    input.setRawMode(true);
    const screen = isOurs ? '' : set(alternateScreen);
    output.write(screen + reset(cursor) + reset(autoWrap) + inputModes.map(set).join(''));
    isOurs = true;
    onScreen(true);
  }

  function leave(): void {
    if (!isOurs) return;
    isOurs = false;
    onScreen(false);
    const screen = set(autoWrap) + set(cursor) + reset(alternateScreen);
    // It is cleared first for terminals that have no second screen to go back from.
    output.write(clearScreen + inputModes.map(reset).join('') + screen);
    input.setRawMode(false);
  }

  const jobControl = aroundSuspension(async () => {
    await beforeLeaving();
    leave();
    await beforeStopping();
  }, enter);
  // A terminal that has hung up refuses every change, and needs none.
  input.on('error', () => undefined);
  process.on('exit', leave);
  // SIGSTOP gives no warning, so the screen is taken again whenever the game continues.
  process.on('SIGCONT', enter);
  enter();

  return {
    suspend: () => jobControl.suspend(),
    stopMouse: () => void output.write(reset(clickReports)),
    release() {
      process.off('exit', leave).off('SIGCONT', enter);
      jobControl.release();
      leave();
    },
  };
}
