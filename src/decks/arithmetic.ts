import { at, entryIn, range } from '../arrays.js';
import type { Pair } from '../engine/deal.js';
import { type Random, shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import { type DeckKind, largeKind, type Operation, type Recipe } from './kinds.js';

// On a board every answer differs, so a sum has one twin. Larger boards reach larger answers.

const signs: Readonly<Record<Operation, string>> = { plus: '+', minus: '−', times: '×' };

function sumPair(left: number, operation: Operation, right: number, answer: number): Pair {
  const sum = { text: `${left}${signs[operation]}${right}`, name: `${left} ${operation} ${right}` };
  return [sum, { text: `${answer}` }];
}

function sumKind(operation: Operation): DeckKind {
  return {
    ...largeKind('sums'),
    spoken({ text }, words) {
      const [left = '', right] = text.split(signs[operation]);
      return right ? words.sumSpoken[operation](left, right) : text;
    },
  };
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
  const factors = range(largest - 1).map((index) => index + 2);
  const byProduct = new Map<number, Pair[]>();
  for (const left of factors) {
    for (const right of factors) {
      entryIn(byProduct, left * right, () => []).push(sumPair(left, 'times', right, left * right));
    }
  }
  return [...byProduct.values()];
}

const usualTables = tablesUpTo(10);
const allTables = tablesUpTo(12);

export const times: Recipe = {
  kind: sumKind('times'),
  capacity: allTables.length,
  pick(count, random) {
    const products = shuffled(count <= usualTables.length ? usualTables : allTables, random);
    return products.slice(0, count).map((ways) => at(ways, random(ways.length)));
  },
};
