import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { pairFrom, type TextPair } from '../../src/decks/own-deck.js';
import type { Note } from '../../src/learning/notes.js';
import { nextDue, sidesShown, tellingPicture, workOf } from '../../src/learning/today.js';
import { dayLength } from '../../src/system/dates.js';
import { noon } from '../support/games.js';
import { annsNote, annsWords } from '../support/learners.js';

const cat = ['chat', 'cat'] as const;

test.each([
  ['photos/Big dog.jpg', 'the dog', 0],
  ['the dog', 'dog.jpg', 1],
  ['god.jpg', 'the dog', undefined],
  ['2041.jpg', '12', undefined],
  ['dog', 'the dog', undefined],
])('of %s and %s, the picture whose name tells is on side %s', (front, back, side) => {
  expect(tellingPicture(pairFrom([front, back]))).toBe(side);
});

test('a picture whose name tells is always the question, and other words take turns', () => {
  const words = annsWords([], [['the dog', 'dog.jpg'], cat, ['poule', 'hen']]);
  expect(words.map((word, index) => sidesShown(word, 'both', index))).toEqual([
    [1],
    [1, 0],
    [0, 1],
  ]);
});

test("a word begun in one direction takes up room among today's new ones", () => {
  const pairs = [cat, ...range(30).map((number): TextPair => [`mot ${number}`, `word ${number}`])];
  const words = annsWords([annsNote('recalled', cat, noon, 0)], pairs);
  expect(workOf(words, 'both', noon).newToday).toHaveLength(19);
});

describe('the next day with work', () => {
  const nextAfter = (pair: TextPair, ...notes: Note[]) =>
    nextDue(annsWords(notes, [pair]), 'both', noon);

  test('goes by the direction that falls due first', () => {
    const notes = [
      annsNote('recalled', cat, noon - dayLength, 0),
      annsNote('missed', cat, noon, 1),
    ];
    expect(nextAfter(cat, ...notes)).toEqual({ inDays: 1, count: 1 });
    expect(nextAfter(cat, annsNote('missed', cat, noon, 1))).toEqual({ inDays: 1, count: 1 });
  });

  test('is none for a word that is new, set aside or its own answer', () => {
    const taxi = ['taxi', 'Taxi'] as const;
    expect([
      nextAfter(cat),
      nextAfter(cat, annsNote('missed', cat, noon, 0), annsNote('aside', cat)),
      nextAfter(taxi, annsNote('missed', taxi, noon, 0)),
    ]).toEqual([undefined, undefined, undefined]);
  });
});
