import { at } from '../arrays.js';
import type { Pair } from '../engine/deal.js';
import { seededRandom } from '../engine/random.js';
import { firstPerson } from '../engine/seats.js';
import type { Host } from '../games/host.js';
import type { Plan } from '../games/plan.js';
import { isOneMeaningEnough, setOneMeaning, takeNote, wordsFor } from '../games/words.js';
import {
  type Answer,
  judgeAnswer,
  kindOfAnswer,
  newQuiz,
  questionIn,
  questionsLeft,
  type Quiz,
  quizAfter,
  type QuizKind,
} from '../learning/quiz.js';
import { canBeAsked, tellingPicture } from '../learning/today.js';
import type { WordList } from '../lists/word-list.js';
import { Problem } from '../problem.js';
import { withPeople } from '../saves/settings.js';
import { safeLine } from '../text/safe-text.js';
import { takeUp } from './deck-notices.js';
import type { Act, Navigation } from './navigation.js';
import { asSeen, needsPreview, showAfterPreview, showPreview } from './preview.js';
import { menuScreen, type QuizRequest, type Screen, type ScreenOf } from './screens.js';
import { withPictures } from './waiting.js';

// A quiz, for both front ends. Every answer is saved as it is given.

type QuizScreen = ScreenOf<'quiz'>;

/** It is for the first person at the table. */
export function quizFor(
  host: Host,
  list: WordList,
  { rules }: Plan,
  kind: QuizKind,
  ask = host.settings.getState().ask,
): Quiz {
  const person = firstPerson(rules.seats).name;
  const subject = { person, list, ask, words: wordsFor(host, person, list) };
  return newQuiz(subject, kind, host.clock.now(), seededRandom(host.entropy()));
}

/** A question's pair as it is to be shown, or nothing where the player stopped the wait for its pictures. */
async function pairToShow(nav: Navigation, quiz: Quiz): Promise<Pair | 'notShown' | undefined> {
  const { pair } = questionIn(quiz).word;
  const hasPictures = nav.host.pace === 'animated';
  const shown = hasPictures
    ? await withPictures(nav, quiz.list, 1, async (read) =>
        read ? ((await read(pair))?.pair ?? 'notShown') : pair,
      )
    : pair;
  const side = tellingPicture(pair);
  if (typeof shown !== 'object' || side === undefined || shown[side].picture) return shown;
  nav.host.notices.tell(nav.wording().t.quiz.needsPicture);
  return 'notShown';
}

/** Its next question that can be shown, or else its end. */
export async function quizScreen(
  nav: Navigation,
  given: Quiz,
  plan: Plan,
  turned?: Answer,
): Promise<Screen> {
  let quiz = given;
  while (questionsLeft(quiz) > 0) {
    const pair = await pairToShow(nav, quiz);
    if (pair === undefined) break;
    if (pair !== 'notShown') {
      return { kind: 'quiz', quiz, plan, pair, before: '', after: '', turned, button: 0 };
    }
    quiz = { ...quiz, questions: quiz.questions.slice(1) };
  }
  return menuScreen({ name: 'quizEnd', quiz, plan });
}

/** Goes to a quiz, by way of the list's preview where that is due. */
export async function startQuiz(
  nav: Navigation,
  list: WordList,
  plan: Plan,
  request: QuizRequest,
): Promise<void> {
  if (needsPreview(nav, list, plan)) showPreview(nav, { list, plan, onTheWayTo: request });
  else await startSeenQuiz(nav, list, plan, request);
}

export async function startSeenQuiz(
  nav: Navigation,
  given: WordList,
  plan: Plan,
  { kind, ask }: QuizRequest,
): Promise<void> {
  const list = asSeen(nav, given);
  if (!list.contents.some(canBeAsked)) {
    throw new Problem('file', nav.wording().t.quiz.needsTwoSides(list.name));
  }
  takeUp(nav, list);
  nav.host.remember({ people: withPeople(nav.host.settings.getState().people, plan.rules.seats) });
  const quiz = quizFor(nav.host, list, plan, kind, ask);
  showAfterPreview(nav, await quizScreen(nav, quiz, { ...plan, deck: list }));
}

/** The latest note is that of the answer at hand. */
function after({ host }: Navigation, quiz: Quiz, answer: Answer): Quiz {
  const notes = host.notes.all();
  return quizAfter(quiz, answer, at(notes, notes.length - 1));
}

async function goOn(nav: Navigation, { quiz, plan }: QuizScreen, answer: Answer): Promise<void> {
  const next = await quizScreen(nav, after(nav, quiz, answer), plan);
  nav.replace(next);
}

/** Goes from the end of one quiz to another on the same list. */
export async function quizAgain(
  nav: Navigation,
  ended: Quiz,
  plan: Plan,
  kind: QuizKind,
): Promise<void> {
  const { clock, entropy } = nav.host;
  const quiz = newQuiz(ended, kind, clock.now(), seededRandom(entropy()));
  nav.replace(await quizScreen(nav, quiz, plan));
}

export function answerIn({ host }: Navigation, quiz: Quiz, text: string): Answer {
  const { list } = quiz;
  return judgeAnswer(
    questionIn(quiz),
    safeLine(text),
    list.contents,
    isOneMeaningEnough(host, list),
  );
}

/** It is offered once for each list, at the first answer that it would have passed. */
export function offersOneMeaning({ host }: Navigation, { quiz, turned }: QuizScreen): boolean {
  return turned?.fit === 'one-meaning' && isOneMeaningEnough(host, quiz.list) === undefined;
}

export function takeOneMeaning(nav: Navigation, screen: QuizScreen, turned: Answer): Promise<void> {
  setOneMeaning(nav.host, screen.quiz.list, true);
  return sayIfKnown(nav, screen, turned, true);
}

/** A right answer goes straight on. Any other turns the card over, and is a miss until the player says not. */
export function giveAnswer(nav: Navigation, screen: QuizScreen, answer: Answer): ReturnType<Act> {
  const { word, side } = answer.question;
  takeNote(nav.host, screen.quiz, word, kindOfAnswer(answer, nav.host.clock.now()), side);
  return answer.isRight
    ? goOn(nav, screen, answer)
    : nav.replace({ ...screen, turned: answer, button: 0 });
}

export function sayIfKnown(
  nav: Navigation,
  screen: QuizScreen,
  turned: Answer,
  isRight: boolean,
): Promise<void> {
  if (offersOneMeaning(nav, screen)) setOneMeaning(nav.host, screen.quiz.list, false);
  const answer = { ...turned, isRight };
  nav.host.notes.amend(kindOfAnswer(answer, nav.host.clock.now()));
  return goOn(nav, screen, answer);
}

/** Its answer has been seen, so the card comes back turned over, to be judged again. */
export async function undoAnswer(
  nav: Navigation,
  { earlier, answers }: Quiz,
  plan: Plan,
): Promise<void> {
  if (earlier) nav.replace(await quizScreen(nav, earlier, plan, answers.at(-1)));
}

export function endQuiz(nav: Navigation, { quiz, plan, turned }: QuizScreen): void {
  nav.replace(
    menuScreen({ name: 'quizEnd', quiz: turned ? after(nav, quiz, turned) : quiz, plan }),
  );
}
