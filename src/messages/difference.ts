import { type ChangeObject, diffArrays } from 'diff';
import { sum } from '../arrays.js';
import { plainEncoding } from '../decks/meanings.js';
import { type Answer, faceInWords, hiddenFace } from '../learning/quiz.js';
import { lettersOf } from '../text/letters.js';
import { sentence } from '../text/safe-text.js';
import { padStart, spaces, widest, widthOf } from '../text/width.js';
import type { Wording } from './wording.js';

// How what was typed differs from a card's answer, for the eye and for the ear.

/** Letters that are in the same order in both, or else those that each has in the other's place. */
export interface Stretch {
  readonly card: string;
  readonly typed: string;
}

/** With more letters than this to add or take away, one text is simply not the other. */
const mostEdits = 60;
/** More differences than these cannot be followed by ear. */
const mostSpoken = 3;

export const differs = ({ card, typed }: Stretch): boolean => card !== typed;

/** A diff takes the first letter that fits, so an ending that both share is set aside first. */
function changesBetween(card: string[], typed: string[]): ChangeObject<string[]>[] {
  const ending: string[] = [];
  while (card.length > 0 && card.at(-1) === typed.at(-1)) {
    ending.unshift(...card.splice(-1));
    typed.pop();
  }
  const changes = diffArrays(card, typed, { maxEditLength: mostEdits });
  return changes
    ? [...changes, { value: ending, count: ending.length, added: false, removed: false }]
    : [];
}

export function compared({ question, typed }: Answer): Stretch[] {
  const card = faceInWords(hiddenFace(question));
  const changes = changesBetween(lettersOf(card.normalize()), lettersOf(typed.normalize()));
  const stretches: Stretch[] = [];
  for (const { value, added, removed } of changes) {
    const text = value.join('');
    const last = stretches.at(-1);
    const isSameChange = (added || removed) && last && differs(last);
    const before = isSameChange ? stretches.pop() : undefined;
    stretches.push({
      card: (before?.card ?? '') + (added ? '' : text),
      typed: (before?.typed ?? '') + (removed ? '' : text),
    });
  }
  // A few letters that two different words share by chance are not worth showing.
  const shared = sum(stretches.map((stretch) => (differs(stretch) ? 0 : stretch.card.length)));
  const isMuch = shared > 0 && 2 * shared >= Math.min(card.length, typed.length);
  const isScattered = shared < 2 * (stretches.filter(differs).length - 1);
  return isMuch && !isScattered ? stretches : [{ card, typed }];
}

/** Letter by letter, with those signs by name that a screen reader would pass over. */
export function spelling(text: string, { t }: Wording): string {
  const signs: Readonly<Record<string, string>> = t.quiz.signs;
  const nameOf = (letter: string): string =>
    letter === letter.toLowerCase() ? (signs[letter] ?? letter) : t.caseSpoken.capital(letter);
  return lettersOf(plainEncoding(text)).map(nameOf).join(', ');
}

function spokenDifference(answer: Answer, wording: Wording): string[] {
  const say = wording.t.quiz;
  const stretches = compared(answer);
  const differences = stretches.filter(differs);
  const isAllOfIt = differences[0]?.typed === answer.typed && answer.typed.length > mostSpoken;
  const told = isAllOfIt || differences.length > mostSpoken ? [] : differences;
  const sentences = told.map(({ card, typed }) => {
    if (typed === '') return say.leftOut(spelling(card, wording));
    if (card === '') return say.tooMuch(spelling(typed, wording));
    return say.inPlaceOf(spelling(card, wording), spelling(typed, wording));
  });
  return [sentence(say.youTyped(answer.typed)), ...sentences];
}

/** The labels of the card's answer and of what was typed, of one width so that the two line up. */
export function comparisonLabels({ t }: Wording): Record<keyof Stretch, string> {
  const card = t.quiz.theCard('');
  const typed = t.quiz.youTyped('');
  const width = widest([card, typed]);
  return { card: padStart(card, width), typed: padStart(typed, width) };
}

function markedLines(answer: Answer, wording: Wording): string[] {
  const labels = comparisonLabels(wording);
  const stretches = compared(answer);
  return (['card', 'typed'] as const).flatMap((side) => {
    const text = stretches.map((stretch) => stretch[side]).join('');
    const marks = stretches.map((stretch) =>
      (differs(stretch) ? '^' : ' ').repeat(widthOf(stretch[side])),
    );
    const under = (spaces(widthOf(labels[side])) + marks.join('')).trimEnd();
    return [labels[side] + text, under].filter(Boolean);
  });
}

/** For line-by-line play. */
export function differenceLines(answer: Answer, wording: Wording): string[] {
  if (answer.typed === '') return [];
  return wording.phrases.either(markedLines, spokenDifference)(answer, wording);
}
