import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  builtInDeck,
  builtInDecks,
  deckCalled,
  isBuiltIn,
  kindOf,
  ownKind,
} from '../../src/decks/built-in.js';
import { tooShortFor } from '../../src/decks/deck.js';
import type { Face } from '../../src/engine/deal.js';
import { seededRandom } from '../../src/engine/random.js';
import { listDeck } from '../../src/lists/word-list.js';
import { faceLabel } from '../../src/messages/game.js';
import { loadWording } from '../../src/messages/wording.js';
import { widthOf } from '../../src/text/width.js';
import { largeWidth } from '../../src/tui/cards/large-letters.js';
import { english, listGame } from '../support/games.js';

const whole = (name: string) =>
  builtInDeck(name)!.pick(builtInDeck(name)!.capacity, seededRandom('all'));

describe.each(builtInDecks)('$name', ({ name, capacity, kind }) => {
  test('no two pairs look or sound alike, and none looks like a card back', async () => {
    const pairs = whole(name);
    expect(pairs).toHaveLength(capacity);
    const style = { kind, mode: 'classic' } as const;
    for (const lettering of ['unicode', 'ascii', 'spoken'] as const) {
      const wording = await loadWording('fr', lettering);
      const labels = pairs.map((pair) => pair.map((face) => faceLabel(face, style, wording)));
      const faces = labels.flatMap((pair) => [...new Set(pair)]);
      expect(new Set(faces).size).toBe(kind.matching === 'twins' ? capacity : 2 * capacity);
      expect(faces.join()).not.toMatch(lettering === 'ascii' ? /[^ -)+-~]/ : '*');
    }
  });
});

// A promise to classes: these checksums may never be updated.
test.each([
  ['numbers', 3975871715],
  ['letters', 3453889813],
  ['animals', 3319569928],
  ['food', 1255487355],
  ['sums', 1502745434],
  ['minus', 1368797448],
  ['times', 4172972315],
  ['case', 4178839586],
  ['words-en', 23591784],
  ['words-de', 1890012557],
  ['words-es', 2709718561],
  ['words-fr', 1501629362],
])('a seed always picks the same pairs from %s', (name, checksum) => {
  const deck = deckCalled(name);
  const picks = [3, 8, deck.capacity].map((count) => deck.pick(count, seededRandom('all')));
  expect(crc32(JSON.stringify(picks))).toBe(checksum);
});

test.each(['x times:7', 'times:7x', 'animals:7'])('%s is no built-in deck', (name) => {
  expect(builtInDeck(name)).toBeUndefined();
});

test("a player's own face is drawn as its picture file, or as the built-in picture of its emoji", () => {
  const faces = [{ text: 'a.jpg', picture: 'id' }, { text: '🐶\ufe0f' }, { text: 'dog' }];
  const kind = ownKind('words');
  expect(faces.map((face) => kind.pictureOf(face))).toEqual(['id', '🐶', undefined]);
});

test('numbers, letters and sums fill 12x12, and pictures say how far they go', () => {
  const size = { rows: 12, columns: 12 };
  for (const name of ['numbers', 'letters', 'sums']) expect(whole(name)).toHaveLength(72);
  expect(tooShortFor(builtInDeck('food')!, size).message).toContain(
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

test.each([
  ['sums', '+', (left: number, right: number) => left + right],
  ['minus', '−', (left: number, right: number) => left - right],
  ['times', '×', (left: number, right: number) => left * right],
])('every sum of %s is right, and a small board stays with small numbers', (name, sign, work) => {
  const numbersIn = ({ text }: Face) => text.split(sign).map(Number) as [number, number];
  for (const [sum, answer] of whole(name)) expect(`${work(...numbersIn(sum))}`).toBe(answer.text);
  const small = deckCalled(name).pick(6, seededRandom('small'));
  expect(Math.max(...small.flatMap(([sum]) => numbersIn(sum)))).toBeLessThanOrEqual(10);
});

test.each([
  ['case', 'Q', 'q'],
  ['words-en', '🐶', 'dog'],
  ['words-de', '🐶', 'Hund'],
  ['words-es', '🐶', 'perro'],
  ['words-fr', '🐶', 'chien'],
])('in %s, %s matches %s', (name, front, back) => {
  const pairs = deckCalled(name).pick(100, seededRandom(''));
  expect(pairs.find(([{ text }]) => text === front)?.[1].text).toBe(back);
});

test('every face of a large deck can be drawn large', () => {
  const large = builtInDecks.filter(({ kind }) => kind.isLarge);
  const faces = large.flatMap(({ name }) => whole(name).flat());
  expect(faces.filter(({ text }) => largeWidth(text) === Infinity)).toEqual([]);
});

test.each([
  ['sums', { text: '3+4', name: '3 plus 4' }, '3 más 4'],
  ['letters', { text: 'B', name: 'B for Bravo' }, 'B de Bravo'],
  ['animals', { text: '🐶', name: 'dog' }, 'perro'],
  ['numbers', { text: '7' }, '7'],
  ['minus', { text: '9−4' }, '9 menos 4'],
  ['times', { text: '3×4' }, '3 por 4'],
  ['case', { text: 'b' }, 'B de Bravo, minúscula'],
  ['words-de', { text: '🐶' }, 'dibujo: perro'],
  ['words-de', { text: 'Hund' }, 'Hund'],
])("%s speaks %j in the players' language", async (name, face, spoken) => {
  const { t } = await loadWording('es', 'spoken');
  expect(deckCalled(name).kind.spoken(face, t)).toBe(spoken);
});

test("a list is not taken for a built-in deck by its name or by its cards' text", () => {
  const { start } = listGame([['3+4', '7']]);
  const kind = kindOf({ name: 'sums', source: 'file' }, start.cards);
  expect([kind.matching, kind.spoken({ text: '3+4' }, english.t)]).toEqual(['words', '3+4']);
});

test('a built-in deck is opened again by its name, and a list is no such deck', () => {
  const deck = deckCalled('Times:7');
  expect(deck.choice).toEqual({ deck: 'times:7' });
  expect([deck, listDeck('times', [['un', 'one']])].map(isBuiltIn)).toEqual([true, false]);
});

describe('the voice', () => {
  test.each([
    ['numbers', '7', { text: '7' }],
    ['sums', '3+4', { text: '3 más 4' }],
    ['case', 'b', { text: 'B, minúscula' }],
    ['animals', '🐶', { text: 'perro' }],
    ['words-de', '🐶', { text: 'perro' }],
    ['words-de', 'Hund', { text: 'Hund', language: 'de' }],
    ['words-fr', 'chien', { text: 'chien', language: 'fr' }],
  ])('in %s calls %s %j', async (name, text, utterance) => {
    const { t } = await loadWording('es', 'unicode');
    expect(deckCalled(name).kind.voiced({ text }, t)).toEqual(utterance);
  });

  test.each([
    ['Grandma', true],
    ['our_cat', true],
    ['Zoe\u0308', true],
    ['IMG_2041', false],
    ['2 cats', false],
    [undefined, false],
  ])('says a photograph called %s: %s', (name, isSaid) => {
    const kind = kindOf({ name: 'family', source: 'folder' }, []);
    const face = { text: 'a.jpg', ...(name && { name }) };
    expect(kind.voiced(face, english.t)).toEqual(isSaid ? { text: name } : undefined);
  });
});
