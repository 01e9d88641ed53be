import { isAnswer } from '../learning/notes.js';
import {
  type Answer,
  faceInWords,
  firstAnswers,
  hiddenFace,
  questionsLeft,
  type Quiz,
  shownFace,
} from '../learning/quiz.js';
import { nextDue, type Question, workOf } from '../learning/today.js';
import { countsFrom, type Word } from '../learning/words.js';
import { seatName } from './game.js';
import type { Wording } from './wording.js';

export function answerLine(question: Question, { phrases }: Wording): string {
  return phrases.meaning(faceInWords(shownFace(question)), faceInWords(hiddenFace(question)));
}

/** Whether it is the card's own wording, letter for letter. */
export function isExact({ question, typed }: Answer): boolean {
  return typed === faceInWords(hiddenFace(question));
}

/** What came of an answer that was right, in the card's own wording. */
export function praiseLine({ question }: Answer, wording: Wording): string {
  return `${wording.t.quiz.right} ${answerLine(question, wording)}`;
}

export function scoreOfQuiz(quiz: Quiz, { t }: Wording): string {
  const first = firstAnswers(quiz);
  if (first.length === 0) return quiz.questions.length === 0 ? t.quiz.nothingDue : t.quiz.title;
  return t.quiz.score(first.filter(({ isRight }) => isRight).length, first.length);
}

/** Rounded up, so that an answer at that minute does count. */
function minuteOf(time: number): string {
  const minute = 60_000;
  return new Date(Math.ceil(time / minute) * minute).toTimeString().slice(0, 'HH:MM'.length);
}

/** For a word whose answer has only just been shown: when knowing it will count. */
export function tooSoonLine(
  { word, isAgain }: Question,
  now: number,
  { t }: Wording,
): string | undefined {
  const time = isAgain ? undefined : countsFrom(word, now);
  return time === undefined ? undefined : t.quiz.countsFrom(minuteOf(time));
}

/** Whose quiz it is, and how far it has to go. */
export function quizHeading(quiz: Quiz, wording: Wording): string {
  const { t } = wording;
  const person = seatName({ name: quiz.person }, wording);
  const left = t.quiz.left(questionsLeft(quiz));
  return quiz.kind === 'check' ? t.quiz.beforeTheGame(person, left) : t.plain.setting(person, left);
}

/** After a quiz: what is left of today, or else when the next words are due. */
export function outlookLine({ words, ask }: Quiz, now: number, { t }: Wording): string | undefined {
  const { due, newToday } = workOf(words, ask, now);
  const waits = due.flatMap(({ word }) => (isMissed(word) ? [] : (countsFrom(word, now) ?? [])));
  const left = due.length + newToday.length;
  if (left > waits.length) return t.quiz.leftToday(left);
  if (left > 0) return t.quiz.dueAgainAt(left, minuteOf(waits.reduce((a, b) => Math.max(a, b))));
  const next = nextDue(words, ask, now);
  return next && t.quiz.nextDue(next.count, next.inDays);
}

const isMissed = ({ notes }: Word): boolean => notes.findLast(isAnswer)?.says === 'missed';
