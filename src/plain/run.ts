import type { Readable } from 'node:stream';
import { isSolo } from '../engine/rules.js';
import { scoreLine } from '../messages/game.js';
import { type Lettering, type Section, sectionLines } from '../messages/lettering.js';
import { headline, resultSections } from '../messages/result.js';
import { reviewSections } from '../messages/review.js';
import type { Host, Round } from '../store/host.js';
import { createDialogue } from './dialogue.js';
import { createGridPresenter } from './grid.js';
import { createNarrator } from './narrator.js';
import { helpLines, isHelpRequest, type PlainContext, playRound } from './round.js';
import type { Output } from './transcript.js';

export interface PlainOptions {
  readonly input: Readable;
  readonly output: Output;
  readonly lettering: Lettering;
  readonly live: boolean;
  readonly stop: AbortSignal;
}

/** Gives the result, and asks whether to play again until that is answered. */
async function concludeRound(
  { dialogue, presenter }: PlainContext,
  round: Round,
  width: number,
): Promise<boolean> {
  const result = round.result();
  const { lettering } = presenter;
  const say = (sections: Section[]): void =>
    dialogue.say(...sectionLines(sections).filter((line) => line !== '' || lettering !== 'spoken'));
  say([
    { lines: [headline(result), ...(isSolo(result.view.rules) ? [] : [scoreLine(result.view)])] },
    ...resultSections(result, lettering),
    { lines: ['Type review to go through the game try by try.'] },
  ]);
  for (;;) {
    dialogue.ask('Play again? (y/n)');
    const heard = await dialogue.listen();
    if (heard.kind === 'nothing') continue;
    if (heard.kind !== 'text' || /^no?$/.test(heard.text)) return false;
    if (/^y(es)?$/.test(heard.text)) return true;
    const table = round.store.getState();
    if (heard.text === 'review') say(reviewSections(result, lettering, width));
    else if (isHelpRequest(heard.text)) dialogue.aside(...helpLines(presenter, table));
    else dialogue.aside(...(presenter.answer(heard.text, table) ?? ['Please answer y or n.']));
  }
}

export async function runPlain(host: Host, first: Round, options: PlainOptions): Promise<void> {
  const { input, output, lettering, live, stop } = options;
  const dialogue = createDialogue(input, output, live);
  const presenter =
    lettering === 'spoken'
      ? createNarrator(() => dialogue.lastMessage())
      : createGridPresenter(lettering, () => output.columns || Infinity);
  const notices: string[] = [];
  const stopDiverting = host.notices.divert((notice) => notices.push(notice));
  const showNotices = (): void => host.notices.handBack(notices.splice(0));
  const context: PlainContext = { host, dialogue, presenter, live, stop, showNotices };
  stop.addEventListener('abort', () => dialogue.close());
  try {
    let round = first;
    while (
      (await playRound(context, round)) &&
      (await concludeRound(context, round, output.columns || 80))
    ) {
      round = await round.playAgain();
    }
  } finally {
    // The terminal has echoed ^C, and left the cursor after it.
    dialogue.say(...(stop.aborted ? [''] : []));
    dialogue.close();
    stopDiverting();
    showNotices();
  }
}
