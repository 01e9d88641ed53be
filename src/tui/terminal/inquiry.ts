import { isDeepStrictEqual } from 'node:util';
import type { PictureChoice } from '../../config.js';
import type { Clock } from '../../system/clock.js';
import {
  type Abilities,
  abilitiesIn,
  allQuestions,
  bestProtocol,
  cellSizeOf,
  isLastReply,
  isWorthAsking,
  type Protocol,
  sizeQuestions,
} from './abilities.js';
import type { WindowSize } from './cells.js';
import type { PixelMode } from './graphics.js';
import type { ReplyListener } from './keyboard.js';

/** Finds out how pictures can be drawn. Nothing waits for it: until a reply comes, they are blocks. */
interface Inquiry extends ReplyListener {
  /** Pictures are in play. The first call asks the terminal. */
  begin(): void;
  setChoice(choice: PictureChoice): void;
  /** The size of a cell may have changed with the window's. */
  measureAgain(): void;
  /** Settles once no reply is expected, so that none is left for the shell to read. */
  settled(): Promise<void> | undefined;
}

interface InquiryOptions {
  readonly clock: Clock;
  readonly env: NodeJS.ProcessEnv;
  readonly choice: PictureChoice;
  readonly write: (text: string) => void;
  readonly window: () => WindowSize;
  readonly onMode: (mode: PixelMode | undefined) => void;
}

/** Milliseconds after which a terminal that has not answered is taken to be one that never will. */
const longestWait = 1000;
/** For a protocol that was chosen for a terminal that tells nothing. Too small spills over nothing. */
const assumedCell = { width: 8, height: 16 };

export function createInquiry(options: InquiryOptions): Inquiry {
  const { clock, env, write, window, onMode } = options;
  let { choice } = options;
  let abilities: Abilities = {};
  let mode: PixelMode | undefined;
  let isWanted = false;
  let hasAsked = false;
  let unanswered = 0;
  let waitEnds = 0;
  let onAnswered: (() => void) | undefined;

  const isWaiting = (): boolean => unanswered > 0 && clock.monotonic() < waitEnds;

  function ask(questions: string): void {
    unanswered++;
    waitEnds = clock.monotonic() + longestWait;
    write(questions);
  }

  function protocol(): Protocol | undefined {
    if (choice !== 'auto') return choice === 'blocks' ? undefined : choice;
    return isWorthAsking(env) ? bestProtocol(abilities, window()) : undefined;
  }

  function update(): void {
    if (!isWanted) return;
    const mayAsk = choice === 'auto' ? isWorthAsking(env) : choice !== 'blocks';
    if (mayAsk && !hasAsked) {
      hasAsked = true;
      ask(allQuestions);
    }
    const chosen = protocol();
    const cell = cellSizeOf(abilities, window()) ?? assumedCell;
    const next = chosen && { protocol: chosen, cell, colours: abilities.sixelColours };
    if (isDeepStrictEqual(next, mode)) return;
    mode = next;
    onMode(mode);
  }

  return {
    isWaiting,
    begin() {
      if (isWanted) return;
      isWanted = true;
      update();
    },
    setChoice(next) {
      if (next === choice) return;
      choice = next;
      update();
    },
    measureAgain() {
      if (mode) ask(sizeQuestions);
    },
    onReply(reply) {
      abilities = { ...abilities, ...abilitiesIn(reply) };
      if (!isLastReply(reply)) return;
      unanswered = Math.max(0, unanswered - 1);
      if (unanswered === 0) onAnswered?.();
      update();
    },
    settled() {
      if (!isWaiting()) return undefined;
      return new Promise((resolve) => {
        const cancel = clock.after(waitEnds - clock.monotonic(), resolve);
        onAnswered = () => {
          cancel();
          resolve();
        };
      });
    },
  };
}
