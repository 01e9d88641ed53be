import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../src/arrays.js';
import { modes } from '../../src/config.js';
import { builtInDeck, deckCalled } from '../../src/decks/built-in.js';
import { dealCards, pairsOf } from '../../src/engine/deal.js';
import { newGame } from '../../src/engine/game.js';
import { seededRandom } from '../../src/engine/random.js';
import { debugLayoutOf, viewOf } from '../../src/engine/view.js';
import { anySize, picture, seeded } from '../support/games.js';

const numbers = (count: number) => deckCalled('numbers').pick(count, seededRandom(''));
const faces = (count: number, seed: string, kind: 'chosen' | 'daily' = 'chosen') =>
  dealCards(numbers(count), { kind, seed }).map(({ text }) => text);

test('face up a board holds each value twice, and it starts a game all face down', () => {
  fc.assert(
    fc.property(fc.string(), anySize(), fc.constantFrom(...modes), (seed, size, mode) => {
      const game = newGame(seeded(seed, { size, mode }).start);
      const shown = picture(debugLayoutOf(game)).split(/[ /]+/);
      expect(shown).toHaveLength(size.rows * size.columns);
      for (const face of shown) expect(shown.filter((other) => other === face)).toHaveLength(2);
      expect(picture(viewOf(game))).toMatch(/^[* /]+$/);
    }),
  );
});

// These values are a promise to players: they may never be updated.
test.each([
  ['numbers', '7 5 6 8 / 4 2 2 5 / 8 1 4 1 / 6 7 3 3'],
  ['letters', 'G E F H / D B B E / H A D A / F G C C'],
  ['animals', '🐛 🐬 🐍 🦌 / 🐰 🦊 🦊 🐬 / 🦌 🦂 🐰 🦂 / 🐍 🐛 🦍 🦍'],
  ['food', '🥞 🍝 🌭 🍯 / 🍋 🍌 🍌 🍝 / 🍯 🍟 🍋 🍟 / 🌭 🥞 🍪 🍪'],
  ['sums', '1+2 11 3+4 4+8 / 9 2+2 4 8+3 / 12 4+2 1+8 6 / 7 3 2 1+1'],
])('the seed "memory" always deals the same %s', (deck, layout) => {
  const { start } = seeded('memory', {}, builtInDeck(deck));
  expect(picture(debugLayoutOf(newGame(start)))).toBe(layout);
});

test('a date always gives the same daily deal, which no seed gives', () => {
  const daily = faces(8, '2026-01-15', 'daily');
  expect(daily.join('')).toBe('2883654326457171');
  for (const seed of ['2026-01-15', 'daily:2026-01-15', 'daily:places:2026-01-15']) {
    expect(faces(8, seed)).not.toEqual(daily);
  }
});

const chiSquare = (counts: number[], expected: number) =>
  sum(counts.map((count) => (count - expected) ** 2 / expected));

test('each card is equally likely in each place, and twins are neighbours only by chance', () => {
  const deals = range(20_000).map((seed) => faces(8, `${seed}`));
  const counts = range(16).flatMap((place) =>
    range(8).map((face) => deals.filter((deal) => deal[place] === `${face + 1}`).length),
  );
  // 105 degrees of freedom: a fair deal passes 170 less than once in a thousand runs.
  expect(chiSquare(counts, deals.length / 8)).toBeLessThan(170);
  const neighbours = deals.map(
    (deal) =>
      deal.filter(
        (face, place) => face === deal[place + 4] || (place % 4 < 3 && face === deal[place + 1]),
      ).length,
  );
  expect(sum(neighbours) / deals.length).toBeCloseTo(24 / 15, 1);
});

test('all 90 arrangements of three pairs are equally likely', () => {
  const counts = new Map<string, number>();
  for (const deal of range(18_000).map((seed) => faces(3, `${seed}`).join(''))) {
    counts.set(deal, (counts.get(deal) ?? 0) + 1);
  }
  expect(counts.size).toBe(90);
  expect(chiSquare([...counts.values()], 200)).toBeLessThan(136);
});

test('the pairs can be read back from the cards', () => {
  const pairs = [...builtInDeck('sums')!.pick(4, seededRandom('')), ...numbers(1)];
  expect(pairsOf(dealCards(pairs, { kind: 'chosen', seed: '' }))).toEqual(pairs);
});

test("a card keeps its face's name and picture, and only a back unlike its front is a back", () => {
  const photo = { text: 'oma.jpg', name: 'oma', picture: 'abc' };
  const pairs = [[photo, { text: 'Gran' }] as const, ...numbers(1)];
  const cards = dealCards(pairs, { kind: 'chosen', seed: '' });
  expect(pairsOf(cards)).toStrictEqual(pairs);
  expect(cards.filter(({ side }) => side === 1).map(({ text }) => text)).toEqual(['Gran']);
});
