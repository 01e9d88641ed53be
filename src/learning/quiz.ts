import { at } from '../arrays.js';
import type { AskedSide } from '../config.js';
import type { Deck } from '../decks/deck.js';
import { plainEncoding } from '../decks/meanings.js';
import type { Face, Pair } from '../engine/deal.js';
import { type Random, shuffled } from '../engine/random.js';
import type { WordList } from '../lists/word-list.js';
import { namesPicture, pictureName } from '../pictures/picture-files.js';
import { givesAMeaning, isSurelyRight } from './answers.js';
import type { AnswerKind, Side } from './notes.js';
import { scheduleOf } from './schedule.js';
import { canBeAsked, type Question, sidesShown, workOf } from './today.js';
import { answersSide, countsFrom, type Word } from './words.js';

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
  /** The whole list, as it stands for that person when the quiz begins. */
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

/** Today's words, which are those due and then the new ones; all of them; or a few of today's. */
export type QuizKind = 'today' | 'all' | 'check';

const questionsInACheck = 8;
/** A word that is missed comes round again after so many others. */
const questionsBetween = 4;

/** The longest due first. Those whose answers have only just been shown come last, or not at all in a check. */
function todaysQuestions(
  { words, ask }: QuizSubject,
  kind: QuizKind,
  now: number,
  random: Random,
): Question[] {
  const { due, unasked } = workOf(words, ask, now);
  const dueDay = ({ word, side }: Question): number => scheduleOf(word, side).dueDay ?? 0;
  const todays = [...shuffled(due, random).sort((a, b) => dueDay(a) - dueDay(b)), ...unasked];
  const isFresh = ({ word }: Question): boolean => countsFrom(word, now) !== undefined;
  const provable = todays.filter((question) => !isFresh(question));
  return kind === 'check' ? provable : [...provable, ...todays.filter(isFresh)];
}

/** Each word in the direction that it was asked in longest ago. */
function everyQuestion({ words, ask }: QuizSubject): Question[] {
  return words.flatMap((word, index) => {
    if (word.standing === 'aside' || !canBeAsked(word.pair)) return [];
    const lastAsked = (side: Side): number =>
      word.notes.findLastIndex((note) => answersSide(note, word.pair, side));
    const sides = sidesShown(ask, index).sort((a, b) => lastAsked(a) - lastAsked(b));
    return { word, side: at(sides, 0) };
  });
}

export function newQuiz(subject: QuizSubject, kind: QuizKind, now: number, random: Random): Quiz {
  const { person, list, ask, words } = subject;
  const questions =
    kind === 'all'
      ? shuffled(everyQuestion(subject), random)
      : todaysQuestions(subject, kind, now, random);
  return { person, list, ask, words, kind, questions, answers: [] };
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
  if (!givesAMeaning(typed, right, others))
    return { question, typed, fit: 'unsure', isRight: false };
  return { question, typed, fit: 'one-meaning', isRight: isOneMeaningEnough };
}

export function kindOfAnswer({ question, isRight }: Answer, now: number): AnswerKind {
  if (!isRight) return 'missed';
  return question.isAgain || countsFrom(question.word, now) !== undefined ? 'repeated' : 'recalled';
}

export function quizAfter(quiz: Quiz, answer: Answer): Quiz {
  const rest = quiz.questions.slice(1);
  const again = { ...answer.question, isAgain: true };
  return {
    ...quiz,
    questions: answer.isRight ? rest : rest.toSpliced(questionsBetween, 0, again),
    answers: [...quiz.answers, answer],
    earlier: { ...quiz, earlier: undefined },
  };
}

/** The answers to each word's first question. */
export function firstAnswers({ answers }: Quiz): Answer[] {
  return answers.filter(({ question }) => !question.isAgain);
}
