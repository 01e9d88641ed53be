import { at } from '../arrays.js';
import { textsOf } from '../decks/own-deck.js';
import type { AnswerKind } from '../learning/notes.js';
import { dontKnow, type Question } from '../learning/questions.js';
import type { Act, Navigation } from './navigation.js';
import type { ScreenOf } from './screens.js';
import { dealAndPlay } from './start.js';

/** The place of the question that is showing, from 0. */
export function questionNumber({ answers, isCorrecting }: ScreenOf<'check'>): number {
  return answers.length - Number(isCorrecting);
}

export function questionOn(screen: ScreenOf<'check'>): Question {
  return at(screen.check.questions, questionNumber(screen));
}

/** To the next question, or after the last to the game. */
export function goOn(nav: Navigation, screen: ScreenOf<'check'>): ReturnType<Act> {
  if (screen.answers.length === screen.check.questions.length) {
    return dealAndPlay(nav, screen.check.plan);
  }
  // The mark starts where a stray Enter does no harm.
  nav.replace({ ...screen, isCorrecting: false, index: dontKnow });
}

export function judged({ answer }: Question, choice: number): AnswerKind {
  if (choice === answer) return 'right';
  return choice === dontKnow ? 'unsure' : 'wrong';
}

/** Saves the answer. Anything but the right one leaves that on show. */
export function answerWith(
  nav: Navigation,
  screen: ScreenOf<'check'>,
  choice: number,
): ReturnType<Act> {
  const { plan, beganAt } = screen.check;
  const question = questionOn(screen);
  const says = judged(question, choice);
  nav.host.notes.add({
    person: at(plan.rules.seats, 0).name,
    list: plan.deck.name,
    pair: textsOf(question.pair),
    time: beganAt,
    says,
  });
  const answered = { ...screen, answers: [...screen.answers, says] };
  if (says === 'right') return goOn(nav, answered);
  nav.replace({ ...answered, isCorrecting: true, index: choice });
}
