import { describe, expect, test } from 'vitest';
import { builtInDeck, builtInDecks } from '../../src/decks/built-in.js';
import { requireFit } from '../../src/decks/deck.js';
import { seededRandom } from '../../src/engine/random.js';
import { widthOf } from '../../src/text/width.js';

const whole = (name: string) =>
  builtInDeck(name)!.pick(builtInDeck(name)!.capacity, seededRandom('all'));

describe.each(builtInDecks)('$name', ({ name, capacity }) => {
  test('no two pairs look or sound alike, and none looks like a card back', () => {
    const pairs = whole(name);
    expect(pairs).toHaveLength(capacity);
    for (const form of ['text', 'name'] as const) {
      const faces = pairs.flatMap((pair) => [
        ...new Set(pair.map((face) => (face[form] ?? face.text).toLowerCase())),
      ]);
      expect(new Set(faces).size).toBe(faces.length);
      expect(faces.join()).not.toMatch(form === 'text' ? /[*x]/ : /[^ -~]/);
    }
  });
});

test('numbers, letters and sums fill 12x12, and pictures say how far they go', () => {
  const size = { rows: 12, columns: 12 };
  for (const name of ['numbers', 'letters', 'sums']) expect(whole(name)).toHaveLength(72);
  expect(() => requireFit(builtInDeck('food')!, size)).toThrow(
    'needs 72 pairs, but food has only 50 pairs to deal at once. Try 10x10.',
  );
});

test('letters start with A to H, and leave out those that look like digits', () => {
  const letters = whole('letters').map(([face]) => face.text);
  expect(letters.slice(0, 8).join('')).toBe('ABCDEFGH');
  expect(letters.join()).not.toMatch(/[IO]/);
});

test('a picture is one code point that is an emoji two columns wide by default', () => {
  for (const [{ text }] of [...whole('animals'), ...whole('food')]) {
    expect(text).toMatch(/^\p{Emoji_Presentation}$/u);
    expect(widthOf(text)).toBe(2);
  }
});

test('every sum is right', () => {
  for (const [sum, answer] of whole('sums')) {
    const [left = NaN, right = NaN] = sum.text.split('+').map(Number);
    expect(`${left + right}`).toBe(answer.text);
  }
});
