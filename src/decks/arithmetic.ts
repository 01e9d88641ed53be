import { at, entryIn, range } from '../arrays.js';
import type { Face, Pair } from '../engine/deal.js';
import { type Random, shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import { type DeckKind, type FaceWords, largeKind, type Operation, type Recipe } from './kinds.js';

// On a board every answer differs, so a sum has one twin. Larger boards reach larger answers.

const signs: Readonly<Record<Operation, string>> = { plus: '+', minus: '−', times: '×' };

function from(first: number, last: number): number[] {
  return range(last - first + 1).map((index) => first + index);
}

function sumPair(left: number, operation: Operation, right: number, answer: number): Pair {
  const sum = { text: `${left}${signs[operation]}${right}`, name: `${left} ${operation} ${right}` };
  return [sum, { text: `${answer}` }];
}

function sumKind(operation: Operation): DeckKind {
  function spoken({ text }: Face, words: FaceWords): string {
    const [left = '', right] = text.split(signs[operation]);
    return right ? words.sumSpoken[operation](left, right) : text;
  }
  return { ...largeKind('sums'), spoken, voiced: (face, words) => ({ text: spoken(face, words) }) };
}

/** A board draws on more answers than it has pairs, so that its sums vary. */
const answersPerPair = 1.3;
const fewestAnswers = 9;

function answersToDrawOn(count: number): number {
  return Math.max(fewestAnswers, Math.ceil(count * answersPerPair));
}

function pickAnswers(count: number, least: number, random: Random): number[] {
  const answers = range(answersToDrawOn(count)).map((index) => least + index);
  return shuffled(answers, random).slice(0, count);
}

export const sums: Recipe = {
  kind: sumKind('plus'),
  capacity: mostPairs,
  pick: (count, random) =>
    pickAnswers(count, 2, random).map((answer) => {
      const left = 1 + random(answer - 1);
      return sumPair(left, 'plus', answer - left, answer);
    }),
};

export const minus: Recipe = {
  kind: sumKind('minus'),
  capacity: mostPairs,
  pick(count, random) {
    const largest = answersToDrawOn(count) + 1;
    return pickAnswers(count, 1, random).map((answer) => {
      const right = 1 + random(largest - answer);
      return sumPair(answer + right, 'minus', right, answer);
    });
  },
};

/** The tables from 2 up to this one: for each product, the pairs that give it. */
function tablesUpTo(largest: number): Pair[][] {
  const factors = from(2, largest);
  const byProduct = new Map<number, Pair[]>();
  for (const left of factors) {
    for (const right of factors) {
      entryIn(byProduct, left * right, () => []).push(sumPair(left, 'times', right, left * right));
    }
  }
  return [...byProduct.values()];
}

const usualFactor = 10;
const largestFactor = 12;

function pickWays(
  waysByAnswer: readonly (readonly Pair[])[],
  count: number,
  random: Random,
): Pair[] {
  const answers = shuffled(waysByAnswer, random).slice(0, count);
  return answers.map((ways) => at(ways, random(ways.length)));
}

function tableRecipe(usual: readonly Pair[][], all: readonly Pair[][]): Recipe {
  return {
    kind: sumKind('times'),
    capacity: all.length,
    pick: (count, random) => pickWays(count <= usual.length ? usual : all, count, random),
  };
}

export const times = tableRecipe(tablesUpTo(usualFactor), tablesUpTo(largestFactor));

/** The sums of one deck that a number allows, as in `times:7`. */
interface Narrowing {
  readonly least: number;
  readonly most: number;
  /** Those that the menu lists. */
  readonly usual: readonly number[];
  readonly recipe: (number: number) => Recipe;
}

/** One pair for each answer, in any of the ways that give it. */
function oneWayEach(operation: Operation, waysByAnswer: readonly (readonly Pair[])[]): Recipe {
  return {
    kind: sumKind(operation),
    capacity: Math.min(waysByAnswer.length, mostPairs),
    pick: (count, random) => pickWays(waysByAnswer, count, random),
  };
}

function sumsUpTo(largest: number): Recipe {
  const waysTo = (answer: number): Pair[] =>
    from(1, answer - 1).map((left) => sumPair(left, 'plus', answer - left, answer));
  return oneWayEach('plus', from(2, largest).map(waysTo));
}

function minusFrom(largest: number): Recipe {
  const waysTo = (answer: number): Pair[] =>
    from(1, largest - answer).map((right) => sumPair(answer + right, 'minus', right, answer));
  return oneWayEach('minus', from(1, largest - 1).map(waysTo));
}

/** Up to ten times the number, or twelve times on a board that needs them. */
function oneTable(table: number): Recipe {
  const upTo = (last: number): Pair[][] =>
    from(1, last).map((factor) => [sumPair(factor, 'times', table, factor * table)]);
  return tableRecipe(upTo(usualFactor), upTo(largestFactor));
}

const usualLimits = [5, 10, 20, 50, 100];

export const narrowings = {
  sums: { least: 2, most: 100, usual: usualLimits, recipe: sumsUpTo },
  minus: { least: 2, most: 100, usual: usualLimits, recipe: minusFrom },
  times: { least: 1, most: largestFactor, usual: from(2, largestFactor), recipe: oneTable },
} satisfies Record<string, Narrowing>;
