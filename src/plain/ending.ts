import { scoringOf } from '../engine/scoring.js';
import type { Result } from '../games/result.js';
import { resultIn, type Round, type RoundStatus } from '../games/round.js';
import { scoreLine, winsLines } from '../messages/game.js';
import {
  detailSections,
  earned,
  headline,
  heardReviewSections,
  keepsDetailsBack,
  nextStepName,
  resultSections,
} from '../messages/result.js';
import { reviewSections } from '../messages/review.js';
import { playAgain } from '../navigation/begin.js';
import { commandNamed } from '../parsing/commands.js';
import { obeyCommand } from './commands.js';
import { answerTo, isHeard, type Plain, saySections, usualWidth } from './plain.js';

function sayResult(plain: Plain, status: RoundStatus): void {
  const { nav } = plain;
  const wording = nav.wording();
  const say = wording.t.plain;
  const result = resultIn(status);
  const { view, next } = result;
  // A program reading a pipe cannot ask for more, so it is given everything.
  const withDetails = !nav.isAttended || !keepsDetailsBack(result);
  // By ear a seed is sixteen letters of noise, so it waits in the review.
  const told = isHeard(nav) ? { ...result, seed: undefined } : result;
  const scores = scoringOf(view.rules) === 'contest' ? [scoreLine(view, wording)] : [];
  const offer = next ? [say.next(nextStepName(next, wording))] : [];
  saySections(plain, [
    {
      lines: [
        ...earned(result, wording),
        headline(result, wording),
        ...scores,
        ...winsLines(view.rules, status.tally, wording),
      ],
    },
    ...resultSections(told, wording, withDetails),
    { lines: [...offer, say.forReview] },
  ]);
}

export function sayReview(plain: Plain, result: Result): void {
  const wording = plain.nav.wording();
  if (isHeard(plain.nav)) return saySections(plain, heardReviewSections(result, wording));
  saySections(plain, [
    ...(plain.nav.isAttended ? detailSections(result, wording) : []),
    ...reviewSections(result, wording, plain.width() ?? usualWidth),
  ]);
}

/** Gives the result, and asks whether to play again until that is answered. */
export async function concludeRound(plain: Plain, round: Round): Promise<void> {
  const { nav, dialogue } = plain;
  const wording = nav.wording();
  const screen = nav.screen();
  const status = round.status.getState();
  const result = resultIn(status);
  sayResult(plain, status);
  while (nav.screen() === screen) {
    const text = await answerTo(plain, wording.t.result.playAgain);
    if (text === undefined) continue;
    const command = commandNamed(text, wording);
    if (command === 'no') nav.quit();
    else if (command === 'yes') await playAgain(nav, round);
    else if (command === 'next' && result.next) await playAgain(nav, round, result.next);
    else if (command === 'review') sayReview(plain, result);
    else if (!(await obeyCommand(plain, round, text))) dialogue.aside(wording.t.plain.yesOrNo);
  }
}
