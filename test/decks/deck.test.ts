import { expect, test } from 'vitest';
import { deckCalled, sampleOf } from '../../src/decks/built-in.js';
import { canFill, deckNameOf, lookAlikesAmong, tooShortFor } from '../../src/decks/deck.js';
import { pairFrom, pairKey } from '../../src/decks/own-deck.js';
import { listDeck } from '../../src/lists/word-list.js';

const twoWords = () =>
  listDeck('a.csv', [
    ['un', 'one'],
    ['deux', 'two'],
  ]);

test("a deck's name is its file's, safe and never empty", () => {
  expect(['school/a\x1b[2J.csv', '/'].map(deckNameOf)).toEqual(['a.csv', '?']);
});

test('a pair is the same either way round, and not when its letters are shared out otherwise', () => {
  const keyOf = (front: string, back: string) => pairKey(pairFrom([front, back]));
  expect(keyOf('un', 'one')).toBe(keyOf('one', 'un'));
  expect(keyOf('a', 'bc')).not.toBe(keyOf('ab', 'c'));
});

test('a deck fills a board that needs all of it, and no larger one', () => {
  expect([2, 3].map((columns) => canFill(twoWords(), { rows: 2, columns }))).toEqual([true, false]);
});

test("too large a board is the command's fault for a built-in deck, and otherwise the file's", () => {
  const size = { rows: 12, columns: 12 };
  expect([deckCalled('food'), twoWords()].map((deck) => tooShortFor(deck, size).kind)).toEqual([
    'usage',
    'file',
  ]);
});

test('a sample is as many pairs as were asked for, or all that there are', () => {
  const deck = deckCalled('times:7');
  expect([sampleOf(deck, 3).length, sampleOf(deck, 50).length]).toEqual([3, deck.capacity]);
});

test.each([
  ['animals', '🐬 🐳 🦊', 1],
  ['animals', '🐫 🐐 🦌 🐶', 2],
  ['food', '🍐 🍋', 1],
  ['words-de', '🐬 🐳 🍐 🍋', 2],
  ['case', 'I L A', 1],
])('in %s, of %s, %i look like an earlier one', (name, texts, count) => {
  const pairs = texts.split(' ').map((text) => pairFrom([text, text]));
  expect(lookAlikesAmong(pairs, deckCalled(name).lookAlikes!)).toBe(count);
});
