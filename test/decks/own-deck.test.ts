import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import type { Deck } from '../../src/decks/deck.js';
import { twins } from '../../src/decks/kinds.js';
import { ownDeck } from '../../src/decks/own-deck.js';
import { seededRandom } from '../../src/engine/random.js';
import { sizeHolding } from '../../src/engine/size.js';
import { listDeck } from '../../src/lists/word-list.js';

const fronts = (deck: Deck, count: number) =>
  deck.pick(count, seededRandom('class')).map(([front]) => front.text);

test('no card on a board is a right answer to a card of another pair', () => {
  const word = fc.constantFrom(...'abcdefghijkAB');
  fc.assert(
    fc.property(fc.array(fc.tuple(word, word), { minLength: 1 }), fc.string(), (rows, seed) => {
      const deck = listDeck('list', rows);
      const pairs = deck.pick(deck.capacity, seededRandom(seed));
      expect(pairs).toHaveLength(deck.capacity);
      const cards = pairs.flatMap((pair, number) =>
        pair.map(({ text }) => ({ number, text: text.toLowerCase() })),
      );
      const answers = rows
        .flatMap(([a, b]) => [a + b, b + a, a + a, b + b])
        .map((both) => both.toLowerCase());
      for (const one of cards) {
        for (const other of cards.filter(({ number }) => number !== one.number)) {
          expect(answers).not.toContain(one.text + other.text);
        }
      }
    }),
  );
});

test('a short list gets a board that it can fill', () => {
  const deck = listDeck('list', [
    ['bleu', 'blue'],
    ['azur', 'Blue'],
    ['rouge', 'red'],
  ]);
  expect(sizeHolding(deck.capacity)).toEqual({
    rows: 2,
    columns: 2,
  });
});

// A promise to classes: this value may never be updated.
test('a seed always picks the same pairs from a list', () => {
  const list = listDeck(
    'list',
    range(20).map((number) => [`mot ${number}`, `word ${number}`]),
  );
  expect(fronts(list, 4)).toMatchInlineSnapshot(`
    [
      "mot 3",
      "mot 11",
      "mot 17",
      "mot 15",
    ]
  `);
});

test.each([
  ['big', 'big, wide', 1],
  ['car', 'the car', 2],
  ['der See', 'die See', 2],
  ["I'm", 'I’m', 1],
  ['go', 'Go.', 1],
  ['you (formal)', 'you (informal)', 2],
  ['ou', 'où', 2],
  ['photos/cat.jpg', 'photos/dog.jpg', 2],
  ['he/she goes', 'he/she eats', 2],
])('with the meanings "%s" and "%s", a board holds %i of the two pairs', (one, other, capacity) => {
  expect(
    listDeck('a.csv', [
      ['x', one],
      ['y', other],
    ]).capacity,
  ).toBe(capacity);
});

test('a word with many meanings does not keep a board from being filled', () => {
  const deck = listDeck('list', [
    ['banque', 'bank'],
    ['rive', 'bank'],
    ['rive', 'shore'],
    ['banque', 'vault'],
  ]);
  expect(deck.capacity).toBe(2);
  for (const seed of 'abcdefgh') {
    const dealt = deck.pick(2, seededRandom(seed)).map(([, { text }]) => text);
    expect(dealt.sort()).toEqual(['shore', 'vault']);
  }
});

test("pictures' names are not words: only those that differ just in case are kept apart", () => {
  const pairs = ['the cat', 'cat', 'Cat'].map((text) => twins({ text }));
  expect(ownDeck({ name: 'pets', source: 'folder' }, pairs).capacity).toBe(2);
});
