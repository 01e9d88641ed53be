import { at } from '../arrays.js';
import type { AskedSide } from '../config.js';
import type { Deck } from '../decks/deck.js';
import { plainEncoding } from '../decks/meanings.js';
import type { Face, Pair } from '../engine/deal.js';
import { type Random, shuffled } from '../engine/random.js';
import type { WordList } from '../lists/word-list.js';
import { namesPicture, pictureName } from '../pictures/folder.js';
import { givesAMeaning, isSurelyRight } from './answers.js';
import type { AnswerKind, Note, Side } from './notes.js';
import { scheduleOf } from './schedule.js';
import { canBeAsked, newWordsADay, type Question, sidesShown, workOf } from './today.js';
import { answersSide, countsFrom, withNote, type Word } from './words.js';

// Which words a quiz asks, and in what order.

export interface Answer {
  readonly question: Question;
  readonly typed: string;
  /** What the game made of it. `one-meaning`: it is right only if one meaning is enough. */
  readonly fit: 'sure' | 'one-meaning' | 'unsure';
  /** By what was typed, or else by the player's own word. */
  readonly isRight: boolean;
}

/** Whom a quiz asks, and about what. */
export interface QuizSubject {
  readonly person: string;
  readonly list: Deck & Pick<WordList, 'contents'>;
  readonly ask: AskedSide;
  /** The whole list, as it stands for that person. */
  readonly words: readonly Word[];
}

export interface Quiz extends QuizSubject {
  readonly kind: QuizKind;
  /** The first is being asked. */
  readonly questions: readonly Question[];
  readonly answers: readonly Answer[];
  /** As it was before the last answer, which can then be undone. */
  readonly earlier?: Quiz | undefined;
}

/** Today's words, or a few of them before a game; more new ones; those just missed; or the whole list. */
export type QuizKind = 'today' | 'check' | 'more' | 'missed' | 'all';

const questionsInACheck = 8;
/** A word that is missed comes round again after so many others. */
const questionsBetween = 4;

function isFresh({ word }: Question, now: number): boolean {
  return countsFrom(word, now) !== undefined;
}

/** The longest due first. Those whose answers have only just been shown come last. */
function todaysQuestions({ words, ask }: QuizSubject, now: number, random: Random): Question[] {
  const { due, newToday } = workOf(words, ask, now);
  const dueDay = ({ word, side }: Question): number => scheduleOf(word, side).dueDay ?? 0;
  const todays = [...shuffled(due, random).sort((a, b) => dueDay(a) - dueDay(b)), ...newToday];
  return todays.sort((a, b) => Number(isFresh(a, now)) - Number(isFresh(b, now)));
}

/** Each word in the direction that it was asked in longest ago. */
function everyQuestion({ words, ask }: QuizSubject): Question[] {
  return words.flatMap((word, index) => {
    if (word.standing === 'aside' || !canBeAsked(word.pair)) return [];
    const lastAsked = (side: Side): number =>
      word.notes.findLastIndex((note) => answersSide(note, word.pair, side));
    const sides = sidesShown(word, ask, index).sort((a, b) => lastAsked(a) - lastAsked(b));
    return { word, side: at(sides, 0) };
  });
}

/** `subject` may be the quiz that has just ended. */
export function newQuiz(
  subject: QuizSubject & Partial<Pick<Quiz, 'answers'>>,
  kind: QuizKind,
  now: number,
  random: Random,
): Quiz {
  const { person, list, ask, words, answers = [] } = subject;
  const questionsOf: Record<QuizKind, () => Question[]> = {
    today: () => todaysQuestions(subject, now, random),
    check: () =>
      todaysQuestions(subject, now, random).filter((question) => !isFresh(question, now)),
    more: () => workOf(words, ask, now).unasked.slice(0, newWordsADay),
    missed: () => shuffled(missedAgain(words, missedIn({ answers })), random),
    all: () => shuffled(everyQuestion(subject), random),
  };
  return { person, list, ask, words, kind, questions: questionsOf[kind](), answers: [] };
}

/** The same questions, on their words as they stand now. */
function missedAgain(words: readonly Word[], missed: readonly Question[]): Question[] {
  const sides = new Map(missed.map(({ word, side }) => [word.pair, side]));
  return words.flatMap((word) => {
    const side = sides.get(word.pair);
    return side === undefined ? [] : { word, side };
  });
}

export function questionsLeft({ kind, questions, answers }: Quiz): number {
  const most = kind === 'check' ? questionsInACheck : Infinity;
  return Math.min(questions.length, most - answers.length);
}

export function questionIn({ questions }: Quiz): Question {
  return at(questions, 0);
}

export function shownFace({ word, side }: Question): Face {
  return word.pair[side];
}

export function hiddenFace({ word, side }: Question): Face {
  return at(word.pair, 1 - side);
}

/** A picture file goes by its name. */
export function faceInWords({ text }: Face): string {
  return namesPicture(text) ? pictureName(text) : text;
}

/** The answer of any pair in the list with the same question counts too. */
export function judgeAnswer(
  question: Question,
  typed: string,
  list: readonly Pair[],
  isOneMeaningEnough = false,
): Answer {
  const { side } = question;
  const asked = plainEncoding(shownFace(question).text);
  const right = [faceInWords(hiddenFace(question))];
  const others: string[] = [];
  for (const pair of right.includes(typed) ? [] : list) {
    const answers = plainEncoding(pair[side].text) === asked ? right : others;
    answers.push(faceInWords(at(pair, 1 - side)));
  }
  if (isSurelyRight(typed, right, others)) return { question, typed, fit: 'sure', isRight: true };
  if (!givesAMeaning(typed, right, others)) {
    return { question, typed, fit: 'unsure', isRight: false };
  }
  return { question, typed, fit: 'one-meaning', isRight: isOneMeaningEnough };
}

export function kindOfAnswer({ question, isRight }: Answer, now: number): AnswerKind {
  if (!isRight) return 'missed';
  return question.isAgain || isFresh(question, now) ? 'repeated' : 'recalled';
}

/** `note` is what was saved of the answer. */
export function quizAfter(quiz: Quiz, answer: Answer, note: Note): Quiz {
  const { pair } = answer.question.word;
  const rest = quiz.questions.slice(1);
  const again = { ...answer.question, isAgain: true };
  return {
    ...quiz,
    questions: answer.isRight ? rest : rest.toSpliced(questionsBetween, 0, again),
    answers: [...quiz.answers, answer],
    words: quiz.words.map((word) => (word.pair === pair ? withNote(word, note) : word)),
    earlier: { ...quiz, earlier: undefined },
  };
}

/** The answers to each word's first question. */
export function firstAnswers({ answers }: Pick<Quiz, 'answers'>): Answer[] {
  return answers.filter(({ question }) => !question.isAgain);
}

export function missedIn(quiz: Pick<Quiz, 'answers'>): Question[] {
  return firstAnswers(quiz).flatMap(({ question, isRight }) => (isRight ? [] : question));
}
