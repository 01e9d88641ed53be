import { EventEmitter } from 'node:events';
import type { RenderOptions } from 'ink';
import type { PictureChoice } from '../../config.js';
import { type WindowSize, windowSize } from '../../system/window.js';
import type {} from './cells.js';
import { createGraphics, type Graphics } from './graphics.js';
import { createInquiry } from './inquiry.js';
import type { Key } from './key-decoder.js';
import { type KeyListener, listenForKeys } from './keyboard.js';
import { takeTerminal } from './modes.js';
import { createPainter } from './painter.js';

interface TerminalOptions extends KeyListener {
  readonly mouse: boolean;
  readonly pictures: PictureChoice;
  /** Told the window's size whenever it may have changed, and whether the screen is ours. */
  readonly onWindow: (window: WindowSize, isShown: boolean) => void;
  /** Told whether pictures are now drawn in real pixels. */
  readonly onPixels: (hasPixels: boolean) => void;
  /** Waited for before Ctrl-Z stops the program. */
  readonly beforeStopping: () => Promise<void> | undefined;
  readonly onHangUp: () => void;
}

/** What a picture needs of the terminal, to be drawn in real pixels where that can be done. */
export interface Pixels extends Pick<Graphics, 'mark' | 'prepare'> {
  /** Pictures are in play. */
  expect(): void;
}

export interface Terminal {
  /** Makes Ink hand over whole frames, and keeps it away from the real streams. */
  readonly inkOptions: RenderOptions;
  readonly pixels: Pixels;
  choosePictures(choice: PictureChoice): void;
  suspend(): Promise<void>;
  repaint(): void;
  /** Gives the terminal back, once it has answered what it was asked. */
  close(): Promise<void>;
}

export function openTerminal(options: TerminalOptions): Terminal {
  const { mouse, onWindow, beforeStopping, onHangUp } = options;
  const { stdin: input, stdout: output } = process;
  let isShown = false;
  let isClosing = false;
  const write = (text: string): void => void (isShown && output.write(text));
  const graphics = createGraphics();
  const painter = createPainter(write, windowSize, graphics);
  const inquiry = createInquiry({
    clock: options.clock,
    env: process.env,
    choice: options.pictures,
    write,
    window: windowSize,
    repaint: () => painter.repaint(),
    onMode(mode) {
      graphics.setMode(mode);
      options.onPixels(mode !== undefined);
      painter.repaint();
    },
  });

  function refresh(): void {
    onWindow(windowSize(), isShown);
    if (isShown) inquiry.measureAgain();
    // React draws the new layout in a microtask; the repaint comes after it.
    setImmediate(() => painter.repaint());
  }

  let isFirstEntry = true;
  const modes = takeTerminal({
    input,
    output,
    mouse,
    beforeLeaving: () => inquiry.settled(),
    beforeStopping,
    onScreen(isOurs) {
      if (!isOurs) write(graphics.clear());
      isShown = isOurs;
      if (isFirstEntry) {
        painter.repaint();
        isFirstEntry = false;
        return;
      }
      // A window resized while the game was stopped sent its signal to the shell.
      if (isOurs) process.emit('SIGWINCH');
      else refresh();
    },
  });
  let lastKey: Key | undefined;
  const onKey: KeyListener['onKey'] = (key) => {
    lastKey = key;
    return isClosing ? undefined : options.onKey(key);
  };
  const stopListening = listenForKeys(input, { ...options, onKey }, inquiry);
  // A change of font may leave the rows and columns as they were, and then there is no `resize`.
  process.on('SIGWINCH', refresh);
  input.on('end', onHangUp);

  const frames = Object.defineProperties(new EventEmitter(), {
    columns: { get: () => windowSize().columns },
    write: { value: (frame: string) => isClosing || painter.paint(frame) },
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
    pixels: {
      prepare: (key) => graphics.prepare(key),
      mark: (...picture) => graphics.mark(...picture),
      expect: () => inquiry.begin(),
    },
    choosePictures: (choice) => inquiry.setChoice(choice),
    suspend: () => modes.suspend(),
    repaint: refresh,
    async close() {
      isClosing = true;
      process.off('SIGWINCH', refresh);
      // The release of the button may be on its way, and would reach the shell.
      if (lastKey?.name === 'click') {
        modes.stopMouse();
        inquiry.catchUp();
      }
      await inquiry.settled();
      stopListening();
      modes.release();
    },
  };
}
