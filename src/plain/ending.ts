import type { Result } from '../games/result.js';
import { resultIn, type Round } from '../games/round.js';
import { nextStepName, resultText, reviewSections } from '../messages/result.js';
import { startGame } from '../navigation/start.js';
import { commandNamed } from '../parsing/commands.js';
import { obeyCommand } from './commands.js';
import { answerTo, type Plain, saySections, usualWidth } from './plain.js';

function sayResult(plain: Plain, result: Result): void {
  const wording = plain.nav.wording();
  const say = wording.t.plain;
  const text = resultText(result, wording);
  const offer = result.next ? [say.next(nextStepName(result.next, wording))] : [];
  saySections(plain, [
    { lines: [...text.praise, text.headline, ...text.figures.scores, ...text.tally] },
    { lines: [...text.figures.par, ...text.figures.memory] },
    ...text.progress,
    { lines: text.figures.time },
    { lines: [...offer, say.forReview] },
  ]);
}

export function sayReview(plain: Plain, result: Result): void {
  const { nav } = plain;
  saySections(plain, reviewSections(result, nav.wording(), plain.width() ?? usualWidth));
}

/** Gives the result, and asks whether to play again until that is answered. */
export async function concludeRound(plain: Plain, round: Round): Promise<void> {
  const { nav, dialogue } = plain;
  const wording = nav.wording();
  const screen = nav.screen();
  const result = resultIn(round.status.getState());
  sayResult(plain, result);
  dialogue.insist();
  while (nav.screen() === screen) {
    const text = await answerTo(plain, wording.t.result.playAgain);
    if (text === undefined) continue;
    const command = commandNamed(text, wording);
    if (command === 'no') nav.quit();
    else if (command === 'yes') await startGame(nav, round.nextPlan());
    else if (command === 'next' && result.next) await startGame(nav, round.nextPlan(result.next));
    else if (command === 'review') sayReview(plain, result);
    else if (!(await obeyCommand(plain, round, text))) dialogue.aside(wording.t.plain.yesOrNo);
  }
}
