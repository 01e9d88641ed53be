import { isDeepStrictEqual } from 'node:util';
import type { PictureChoice } from '../../config.js';
import type { Clock } from '../../system/clock.js';
import type { WindowSize } from '../../system/window.js';
import {
  type Abilities,
  abilitiesIn,
  bestProtocol,
  cellSizeOf,
  firstQuestions,
  isLastReply,
  isWorthAsking,
  kittyQuestion,
  lastQuestion,
  mayShowKittyQuestion,
  needsYardstick,
  type Protocol,
  sizeQuestions,
  yardstickQuestion,
} from './abilities.js';
import type {} from './cells.js';
import type { PixelMode } from './graphics.js';
import type { ReplyListener } from './keyboard.js';

/** Finds out how pictures can be drawn. Nothing waits for it: until a reply comes, they are blocks. */
interface Inquiry extends ReplyListener {
  /** Pictures are in play. The first call asks the terminal. */
  begin(): void;
  setChoice(choice: PictureChoice): void;
  /** The size of a cell may have changed with the window's. */
  measureAgain(): void;
  /** Makes `settled` wait for all that the terminal has sent up to now. */
  catchUp(): void;
  /** Settles once no reply is expected, so that none is left for the shell to read. */
  settled(): Promise<void> | undefined;
}

interface InquiryOptions {
  readonly clock: Clock;
  readonly env: NodeJS.ProcessEnv;
  readonly choice: PictureChoice;
  readonly write: (text: string) => void;
  readonly window: () => WindowSize;
  readonly repaint: () => void;
  readonly onMode: (mode: PixelMode | undefined) => void;
}

/** Milliseconds after which a terminal that has not answered is taken to be one that never will. */
const longestWait = 1000;
/** For a protocol that was chosen for a terminal that tells nothing. Too small spills over nothing. */
const assumedCell = { width: 8, height: 16 };

export function createInquiry(options: InquiryOptions): Inquiry {
  const { clock, env, write, window, onMode, repaint } = options;
  let { choice } = options;
  let abilities: Abilities = {};
  let mode: PixelMode | undefined;
  let isWanted = false;
  let hasAsked = false;
  /** For each set of questions that is unanswered: what to do once it is answered. */
  const unanswered: (() => void)[] = [];
  let waitEnds = 0;
  let onAnswered: (() => void) | undefined;

  const isWaiting = (): boolean => unanswered.length > 0 && clock.monotonic() < waitEnds;

  function ask(questions: string, then = (): void => undefined): void {
    unanswered.push(then);
    waitEnds = clock.monotonic() + longestWait;
    write(questions);
  }

  function askOfKitty(): void {
    measureWithYardstick();
    if (choice !== 'auto' || abilities.hasKitty || mayShowKittyQuestion(abilities)) return;
    // A terminal that does not know the question may have printed it.
    ask(kittyQuestion, () => void (abilities.hasKitty || repaint()));
  }

  function measureWithYardstick(): void {
    if (protocol() === 'sixel' && needsYardstick(abilities)) ask(yardstickQuestion, repaint);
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
      ask(firstQuestions, askOfKitty);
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
    catchUp: () => ask(lastQuestion),
    measureAgain() {
      if (mode) ask(sizeQuestions, measureWithYardstick);
    },
    onReply(reply) {
      abilities = { ...abilities, ...abilitiesIn(reply) };
      if (!isLastReply(reply)) return;
      unanswered.shift()?.();
      if (unanswered.length === 0) onAnswered?.();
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
