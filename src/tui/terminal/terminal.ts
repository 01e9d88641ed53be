import { EventEmitter } from 'node:events';
import type { RenderOptions } from 'ink';
import { type KeyListener, listenForKeys } from './keyboard.js';
import { takeTerminal } from './modes.js';
import { createPainter, type WindowSize } from './painter.js';

export interface TerminalOptions extends KeyListener {
  readonly mouse: boolean;
  /** Told the window's size whenever it may have changed, and whether the screen is ours. */
  readonly onWindow: (window: WindowSize, isShown: boolean) => void;
  /** Waited for before Ctrl-Z stops the program. */
  readonly beforeStopping: () => Promise<void> | undefined;
  readonly onHangUp: () => void;
}

export interface Terminal {
  /** Makes Ink hand over whole frames, and keeps it away from the real streams. */
  readonly inkOptions: RenderOptions;
  suspend(): Promise<void>;
  repaint(): void;
  close(): void;
}

/** For a terminal that does not report its size. */
const usualWindow: WindowSize = { columns: 80, rows: 24 };

export function windowSize(): WindowSize {
  const { columns, rows } = process.stdout;
  return { columns: columns || usualWindow.columns, rows: rows || usualWindow.rows };
}

export function openTerminal(options: TerminalOptions): Terminal {
  const { mouse, onWindow, beforeStopping, onHangUp } = options;
  const { stdin: input, stdout: output } = process;
  let isShown = false;
  const painter = createPainter((text) => {
    if (isShown) output.write(text);
  }, windowSize);

  function refresh(): void {
    onWindow(windowSize(), isShown);
    // React draws the new layout in a microtask; the repaint comes after it.
    setImmediate(() => painter.repaint());
  }

  let isFirstEntry = true;
  const modes = takeTerminal({
    input,
    output,
    mouse,
    beforeStopping,
    onScreen(isOurs) {
      isShown = isOurs;
      if (isFirstEntry) {
        painter.repaint();
        isFirstEntry = false;
        return;
      }
      refresh();
      // A window resized while the game was stopped sent its signal to the shell.
      if (isOurs) process.emit('SIGWINCH');
    },
  });
  const stopListening = listenForKeys(input, options);
  output.on('resize', refresh);
  input.on('end', onHangUp);

  const frames = Object.defineProperties(new EventEmitter(), {
    columns: { get: () => windowSize().columns },
    write: { value: (frame: string) => painter.paint(frame) },
  });

  return {
    inkOptions: {
      stdout: frames as NodeJS.WriteStream,
      stdin: new EventEmitter() as NodeJS.ReadStream,
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    },
    suspend: () => modes.suspend(),
    repaint: () => painter.repaint(),
    close() {
      output.off('resize', refresh);
      stopListening();
      modes.release();
    },
  };
}
