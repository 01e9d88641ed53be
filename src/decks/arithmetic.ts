import { range } from '../arrays.js';
import type { Face, Pair } from '../engine/deal.js';
import { type Random, shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import { type FaceWords, largeKind, type Recipe } from './kinds.js';

/** A board draws on more answers than it has pairs, so that its sums vary. */
const answersPerPair = 1.3;
const fewestAnswers = 9;

/** Every answer differs, so a sum has one twin. Larger boards reach larger answers. */
function pickSums(count: number, random: Random): Pair[] {
  const choices = Math.max(fewestAnswers, Math.ceil(count * answersPerPair));
  const answers = range(choices).map((index) => index + 2);
  return shuffled(answers, random)
    .slice(0, count)
    .map((answer) => {
      const left = 1 + random(answer - 1);
      const right = answer - left;
      return [{ text: `${left}+${right}`, name: `${left} plus ${right}` }, { text: `${answer}` }];
    });
}

function spokenSum({ text }: Face, words: FaceWords): string {
  const [left = '', right] = text.split('+');
  return right ? words.sumSpoken(left, right) : text;
}

export const sums: Recipe = {
  kind: { ...largeKind('sums'), spoken: spokenSum },
  capacity: mostPairs,
  pick: pickSums,
};
