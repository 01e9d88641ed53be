import {
  type Answer,
  faceInWords,
  firstAnswers,
  hiddenFace,
  type Quiz,
  shownFace,
} from '../learning/quiz.js';
import type { Wording } from './wording.js';

/** What came of an answer that was right, with the right spelling. */
export function praiseLine({ question, likeness }: Answer, wording: Wording): string {
  const { t, phrases } = wording;
  const praise = likeness === 'accent' ? t.quiz.mindTheAccents : t.quiz.right;
  return `${praise} ${phrases.meaning(faceInWords(shownFace(question)), faceInWords(hiddenFace(question)))}`;
}

export function scoreOfQuiz(quiz: Quiz, { t }: Wording): string {
  const first = firstAnswers(quiz);
  if (first.length === 0) return quiz.questions.length === 0 ? t.quiz.nothingDue : t.quiz.title;
  return t.quiz.score(first.filter(({ isRight }) => isRight).length, first.length);
}
