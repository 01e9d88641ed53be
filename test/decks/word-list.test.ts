import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { type Deck, pairKey, type Progress } from '../../src/decks/deck.js';
import { wordListDeck } from '../../src/decks/word-list.js';
import { seededRandom } from '../../src/engine/random.js';
import { sizeFitting } from '../../src/store/decks.js';

const fronts = (deck: Deck, count: number, progress?: Progress) =>
  deck.pick(count, seededRandom('class'), progress).map(([front]) => front.text);
const list = wordListDeck(
  'list',
  range(20).map((number) => [`mot ${number}`, `word ${number}`]),
);
const met = (number: number, slipped: boolean, gamesAgo = 0) =>
  [
    pairKey([{ text: `mot ${number}` }, { text: `word ${number}` }]),
    { slipped, gamesAgo },
  ] as const;

test('no card on a board is a right answer to a card of another pair', () => {
  const word = fc.constantFrom(...'abcdefghijkAB');
  fc.assert(
    fc.property(fc.array(fc.tuple(word, word), { minLength: 1 }), fc.string(), (rows, seed) => {
      const deck = wordListDeck('list', rows);
      const pairs = deck.pick(deck.capacity, seededRandom(seed));
      expect(pairs).toHaveLength(deck.capacity);
      const cards = pairs.flatMap((pair, number) =>
        pair.map(({ text }) => ({ number, text: text.toLowerCase() })),
      );
      const answers = rows
        .flatMap(([a, b]) => [a + b, b + a, a + a, b + b])
        .map((both) => both.toLowerCase());
      for (const one of cards) {
        for (const other of cards.filter(({ number }) => number !== one.number))
          expect(answers).not.toContain(one.text + other.text);
      }
    }),
  );
});

test('a short list gets a board that it can fill', () => {
  const deck = wordListDeck('list', [
    ['bleu', 'blue'],
    ['azur', 'Blue'],
    ['rouge', 'red'],
  ]);
  expect(sizeFitting(deck, { rows: 4, columns: 4 }, { tell: () => undefined })).toEqual({
    rows: 2,
    columns: 2,
  });
});

test('slips take up to half of a board, and new pairs the rest', () => {
  const progress = new Map(range(16).map((number) => met(number, number < 6)));
  const numbers = fronts(list, 8, progress).map((front) => Number(front.slice(4)));
  expect(numbers.filter((number) => number < 6)).toHaveLength(4);
  expect(numbers.filter((number) => number >= 16)).toHaveLength(4);
});

test('once every pair is known, the stalest come first', () => {
  const progress = new Map(range(20).map((number) => met(number, false, number)));
  expect(fronts(list, 2, progress)).toEqual(['mot 19', 'mot 18']);
});

// A promise to classes: this value may never be updated.
test('a seed always picks the same pairs from a list', () => {
  expect(fronts(list, 4)).toMatchInlineSnapshot(`
    [
      "mot 3",
      "mot 11",
      "mot 17",
      "mot 15",
    ]
  `);
});
