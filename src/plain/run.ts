import type { Readable } from 'node:stream';
import { label } from '../engine/rules.js';
import { helpSections } from '../messages/game.js';
import type { Act, Navigation } from '../navigation/navigation.js';
import type { ScreenKind, ScreenOf } from '../navigation/screens.js';
import { sayStats } from './commands.js';
import { createDialogue } from './dialogue.js';
import { concludeRound, sayReview } from './ending.js';
import { askField, createMenuAsker } from './menus.js';
import { isHeard, type Plain, saySections, usualWidth } from './plain.js';
import { createQuizAsker } from './quiz.js';
import { replaySections } from './replay.js';
import { playRound } from './round.js';
import type { Output } from './transcript.js';

interface PlainOptions {
  readonly input: Readable;
  readonly output: Output;
  readonly live: boolean;
  readonly stop: AbortSignal;
}

function sayHelp(plain: Plain, { rules, matching }: ScreenOf<'help'>): void {
  const wording = plain.nav.wording();
  const say = wording.t.plain;
  const controls = { lines: [say.howToType(label(rules, 0), label(rules, 0)), say.commands] };
  saySections(plain, helpSections(rules, matching, controls, wording));
}

type Visit<Kind extends ScreenKind> = (screen: ScreenOf<Kind>) => ReturnType<Act>;

/** What line-by-line play does on each kind of screen. */
function visitsFor(plain: Plain): { readonly [Kind in ScreenKind]: Visit<Kind> } {
  const { nav } = plain;
  /** A page is printed whole, and left at once. */
  const page =
    <Kind extends ScreenKind>(say: (screen: ScreenOf<Kind>) => void): Visit<Kind> =>
    (screen) => {
      say(screen);
      nav.back();
    };
  return {
    menu: createMenuAsker(plain),
    entry: (screen) => askField(plain, screen),
    quiz: createQuizAsker(plain),
    game(screen) {
      const { round } = screen;
      const isOver = round.store.getState().view.phase.kind === 'over';
      return isOver ? concludeRound(plain, round) : playRound(plain, screen);
    },
    // Lines quit without asking, so this screen is never opened.
    pause: () => nav.back(),
    replay: page(({ replay }) => {
      saySections(plain, replaySections(replay, nav.wording(), plain.width() ?? usualWidth));
    }),
    help: page((screen) => sayHelp(plain, screen)),
    review: page(({ result }) => sayReview(plain, result)),
    stats: page(({ stats, person }) => sayStats(plain, stats, person)),
  };
}

/** Runs until no screen is left. */
export async function runPlain(
  nav: Navigation,
  { input, output, live, stop }: PlainOptions,
): Promise<void> {
  const { notices } = nav.host;
  const dialogue = createDialogue({
    input,
    output,
    live,
    isPaged: isHeard(nav),
    wording: () => nav.wording(),
  });
  const waiting: string[] = [];
  const stopDiverting = notices.divert((notice) => waiting.push(notice));
  const showNotices = (): void => notices.handBack(waiting.splice(0));
  const plain: Plain = {
    nav,
    dialogue,
    live,
    showNotices,
    width: () => output.columns || undefined,
  };
  const visits = visitsFor(plain);
  const visitOf = <Kind extends ScreenKind>(kind: Kind): Visit<Kind> => visits[kind];

  stop.addEventListener('abort', () => dialogue.close());
  try {
    while (!stop.aborted) {
      const screen = nav.screen();
      if (!screen) break;
      await nav.attempt(() => visitOf(screen.kind)(screen));
      const error = nav.error();
      if (error) dialogue.aside(error);
    }
  } finally {
    // Either ends an open question's line. After Ctrl-C the terminal has also echoed ^C.
    if (stop.aborted) dialogue.say('');
    else dialogue.say();
    dialogue.close();
    stopDiverting();
    showNotices();
  }
}
