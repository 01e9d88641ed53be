import type { Readable } from 'node:stream';
import { limits } from '../config.js';
import { label } from '../engine/rules.js';
import { instructions } from '../messages/game.js';
import type { Act, Navigation } from '../navigation/navigation.js';
import type { Screen } from '../navigation/screens.js';
import { sayStats } from './commands.js';
import { type Plain, saySections, usualWidth } from './context.js';
import { createDialogue } from './dialogue.js';
import { askField, createMenuAsker } from './menus.js';
import { replaySections } from './replay.js';
import { concludeRound, playRound } from './round.js';
import type { Output } from './transcript.js';

export interface PlainOptions {
  readonly input: Readable;
  readonly output: Output;
  readonly live: boolean;
  readonly stop: AbortSignal;
}

/** A page is printed whole, and left at once. */
function sayPage(plain: Plain, screen: Screen): void {
  const wording = plain.nav.wording();
  const { t } = wording;
  if (screen.kind === 'stats') sayStats(plain, screen.stats, screen.person);
  if (screen.kind === 'replay')
    {saySections(plain, replaySections(screen.replay, wording, plain.width() ?? usualWidth));}
  if (screen.kind === 'help') {
    const { rules, matching } = screen;
    plain.dialogue.say(
      instructions(rules, matching, true, wording),
      t.plain.howToType(label(rules, 0), label(rules, 0)),
      t.plain.commands,
      ...t.help.words,
    );
  }
  plain.nav.back();
}

/** Runs until no screen is left. */
export async function runPlain(
  nav: Navigation,
  { input, output, live, stop }: PlainOptions,
): Promise<void> {
  const { notices } = nav.host;
  const dialogue = createDialogue(input, output, live, () =>
    nav.wording().t.plain.longLine(limits.lineLength),
  );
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
  const askMenu = createMenuAsker(plain);

  function visit(screen: Screen): ReturnType<Act> {
    if (screen.kind === 'menu') return askMenu(screen);
    if (screen.kind === 'entry') return askField(plain, screen);
    if (screen.kind !== 'game') return sayPage(plain, screen);
    const isOver = screen.round.store.getState().view.phase.kind === 'over';
    return (isOver ? concludeRound : playRound)(plain, screen.round);
  }

  stop.addEventListener('abort', () => dialogue.close());
  try {
    for (let screen; !stop.aborted && (screen = nav.screen());) {
      const showing = screen;
      await nav.attempt(() => visit(showing));
      const error = nav.error();
      if (error) dialogue.say(error);
    }
  } finally {
    // The terminal has echoed ^C, and left the cursor after it.
    dialogue.say(...(stop.aborted ? [''] : []));
    dialogue.close();
    stopDiverting();
    showNotices();
  }
}
