import {
  type Answer,
  faceInWords,
  firstAnswers,
  hiddenFace,
  type Quiz,
  shownFace,
} from '../learning/quiz.js';
import type { Question } from '../learning/today.js';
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
