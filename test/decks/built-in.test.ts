import { describe, expect, test } from 'vitest';
import { builtInDeck, builtInDecks, deckCalled, kindOf } from '../../src/decks/built-in.js';
import { requireFit } from '../../src/decks/deck.js';
import { seededRandom } from '../../src/engine/random.js';
import { loadWording } from '../../src/messages/wording.js';
import { widthOf } from '../../src/text/width.js';
import { english, listGame } from '../support/games.js';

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

test.each([
  ['sums', { text: '3+4', name: '3 plus 4' }, '3 más 4'],
  ['letters', { text: 'B', name: 'B for Bravo' }, 'B de Bravo'],
  ['animals', { text: '🐶', name: 'dog' }, 'perro'],
  ['numbers', { text: '7' }, '7'],
])("%s speaks %j in the players' language", async (name, face, spoken) => {
  const { t } = await loadWording('es', 'spoken');
  expect(deckCalled(name).kind.spoken(face, t)).toBe(spoken);
});

test("a list is not taken for a built-in deck by its name or by its cards' text", () => {
  const { setup } = listGame([['3+4', '7']]);
  const kind = kindOf({ name: 'sums', source: 'file' }, setup.cards);
  expect([kind.matching, kind.spoken({ text: '3+4' }, english.t)]).toEqual(['words', '3+4']);
});
