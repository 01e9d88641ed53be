import { at } from '../arrays.js';
import type { AskedSide } from '../config.js';
import { textsOf } from '../decks/own-deck.js';
import { seededRandom } from '../engine/random.js';
import { firstPerson } from '../engine/seats.js';
import type { Host } from '../games/host.js';
import { wordsFor } from '../games/learners.js';
import { rememberDeck } from '../games/open-deck.js';
import type { Plan } from '../games/plan.js';
import {
  type Answer,
  canBeAsked,
  judgeAnswer,
  kindOfAnswer,
  newQuiz,
  type Question,
  questionsLeft,
  quizAfter,
  type QuizKind,
} from '../learning/quiz.js';
import type { WordList } from '../lists/word-list.js';
import { Problem } from '../problem.js';
import { withPeople } from '../saves/settings.js';
import { safeLine } from '../text/safe-text.js';
import { waitForPictures } from './deck-notices.js';
import type { Act, Navigation } from './navigation.js';
import { menuScreen, type Screen, type ScreenOf, type Sitting } from './screens.js';

// A quiz, for both front ends. Every answer is saved as it is given.

type QuizScreen = ScreenOf<'quiz'>;

export function questionIn({ quiz }: Sitting): Question {
  return at(quiz.questions, 0);
}

export function sittingFor(
  host: Host,
  list: WordList,
  plan: Plan,
  kind: QuizKind,
  ask = host.settings.getState().ask,
): Sitting {
  const words = wordsFor(host, firstPerson(plan.rules.seats).name, list);
  const quiz = newQuiz(words, kind, ask, host.clock.now(), seededRandom(host.entropy()));
  return { list, plan: { ...plan, deck: list }, kind, ask, quiz };
}

function endScreen(sitting: Sitting): Screen {
  return menuScreen({ name: 'quizEnd', sitting });
}

/** Its next question, once any picture in that has been read, or else its end. */
export async function quizScreen(nav: Navigation, sitting: Sitting): Promise<Screen> {
  if (questionsLeft(sitting.quiz) === 0) return endScreen(sitting);
  await waitForPictures(nav, sitting.list, () => [questionIn(sitting).word.pair]);
  return { kind: 'quiz', sitting, before: '', after: '', turned: undefined, button: 0 };
}

export async function startQuiz(
  nav: Navigation,
  list: WordList,
  plan: Plan,
  kind: QuizKind,
  ask?: AskedSide,
): Promise<void> {
  if (!list.contents.some(canBeAsked)) {
    throw new Problem('file', nav.wording().t.quiz.needsTwoSides(list.name));
  }
  rememberDeck(nav.host, list);
  nav.host.remember({ people: withPeople(nav.host.settings.getState().people, plan.rules.seats) });
  nav.push(await quizScreen(nav, sittingFor(nav.host, list, plan, kind, ask)));
}

async function goOn(nav: Navigation, sitting: Sitting, answer: Answer): Promise<void> {
  const next = await quizScreen(nav, {
    ...sitting,
    quiz: quizAfter(sitting.quiz, answer),
    earlier: sitting.quiz,
  });
  if (!nav.quitting.aborted) nav.replace(next);
}

export function answerIn(sitting: Sitting, text: string): Answer {
  return judgeAnswer(questionIn(sitting), safeLine(text), sitting.list.contents);
}

/** A right answer goes straight on. Any other turns the card over, and is a miss until the player says not. */
export function giveAnswer(nav: Navigation, screen: QuizScreen, answer: Answer): ReturnType<Act> {
  const { sitting } = screen;
  const time = nav.host.clock.now();
  nav.host.notes.add({
    person: firstPerson(sitting.plan.rules.seats).name,
    list: sitting.list.name,
    pair: textsOf(answer.question.word.pair),
    time,
    says: kindOfAnswer(answer, time),
  });
  return answer.isRight
    ? goOn(nav, sitting, answer)
    : nav.replace({ ...screen, turned: answer, button: 0 });
}

export function sayIfKnown(
  nav: Navigation,
  sitting: Sitting,
  turned: Answer,
  isRight: boolean,
): Promise<void> {
  const answer = { ...turned, isRight };
  nav.host.notes.amend(kindOfAnswer(answer, nav.host.clock.now()));
  return goOn(nav, sitting, answer);
}

/** Its answer has been seen, so the card comes back turned over, to be judged again. */
export function undoAnswer(nav: Navigation, { earlier, ...sitting }: Sitting): void {
  const turned = sitting.quiz.answers.at(-1);
  if (!earlier || !turned) return;
  nav.replace({
    kind: 'quiz',
    sitting: { ...sitting, quiz: earlier },
    before: '',
    after: '',
    turned,
    button: 0,
  });
}

export function endQuiz(nav: Navigation, { sitting, turned }: QuizScreen): void {
  const judged = turned
    ? { ...sitting, quiz: quizAfter(sitting.quiz, turned), earlier: sitting.quiz }
    : sitting;
  nav.replace(endScreen(judged));
}
