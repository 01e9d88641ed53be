import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { deckCalled } from '../../src/decks/built-in.js';
import type { Pair } from '../../src/engine/deal.js';
import { seededRandom } from '../../src/engine/random.js';
import { replay } from '../../src/engine/reducer.js';
import { presetRules } from '../../src/engine/rules.js';
import { viewOf } from '../../src/engine/view.js';
import { openDeck } from '../../src/games/open-deck.js';
import { facesInPlay } from '../../src/store/board-state.js';
import { waitIn } from '../../src/store/pace.js';
import { dealNow, rulesWith } from '../support/games.js';
import { testHost } from '../support/home.js';
import { flip, resume, start } from '../support/rounds.js';

const whole = (name: string, seed = '') => {
  const deck = deckCalled(name);
  return deck.pick(deck.capacity, seededRandom(seed));
};
const numbersIn = (pairs: Pair[]) =>
  pairs.flat().flatMap(({ text }) => text.split(/\D/).map(Number));
const answersTo = (pairs: Pair[]) =>
  pairs.map(([, { text }]) => Number(text)).sort((a, b) => a - b);

function workedOut(sum: string) {
  const [left = 0, right = 0] = sum.split(/\D/).map(Number);
  if (sum.includes('+')) return left + right;
  return sum.includes('×') ? left * right : left - right;
}

test.each(['sums:2', 'sums:10', 'sums:100', 'minus:2', 'minus:20', 'times:1', 'times:12'])(
  'every sum of %s is right, and has an answer of its own',
  (name) => {
    const pairs = whole(name);
    expect(pairs.map(([{ text }]) => `${workedOut(text)}`)).toEqual(
      pairs.map(([, { text }]) => text),
    );
    expect(new Set(answersTo(pairs)).size).toBe(deckCalled(name).capacity);
  },
);

test.each([
  ['sums:10', 10],
  ['minus:20', 20],
])('%s has every number from 1 to %i, and no other', (name, largest) => {
  const met = new Set(range(20).flatMap((seed) => numbersIn(whole(name, `${seed}`))));
  expect([...met].sort((a, b) => a - b)).toEqual(range(largest).map((index) => index + 1));
});

test('one table goes to ten times, and to twelve where the board needs it', () => {
  expect(answersTo(deckCalled('times:7').pick(10, seededRandom('')))).toEqual([
    7, 14, 21, 28, 35, 42, 49, 56, 63, 70,
  ]);
  expect(answersTo(whole('TIMES:7')).slice(-2)).toEqual([77, 84]);
});

test.each(['times:0', 'times:13', 'sums:1', 'sums:101', 'minus:x', 'times:'])(
  '%s is refused, with the numbers that would do',
  async (name) => {
    await expect(openDeck(testHost().host, name, {})).rejects.toThrow(
      /a whole number from \d+ to \d+/,
    );
  },
);

test('a short deck of sums gets a smaller board, and a resumed game is still of sums', async () => {
  const { host } = testHost();
  const round = await start(host, { rules: rulesWith(), deck: deckCalled('sums:5') });
  await flip(round, 0);
  const { view, inPlay } = (await resume(host, (await host.leave())!)).store.getState();
  expect([view.places.length, inPlay.kind.matching]).toEqual([8, 'sums']);
});

test('a miss stays up three seconds longer for each sum, and a match no longer', async () => {
  const plan = { rules: presetRules('classic'), deck: deckCalled('times:7') };
  const record = await dealNow(plan, { now: 0, entropy: () => 'a' });
  const place = (pair: number, side: number) =>
    record.start.cards.findIndex((card) => card.pair === pair && card.side === side);
  const waitAfter = (...places: number[]) =>
    waitIn(
      viewOf(
        replay(
          record.start,
          places.map((place) => ({ type: 'flip', place })),
        ),
      ),
      facesInPlay(record),
    );
  expect([
    waitAfter(place(0, 1), place(1, 1)),
    waitAfter(place(0, 1), place(1, 0)),
    waitAfter(place(0, 0), place(1, 0)),
    waitAfter(place(0, 0), place(0, 1)),
  ]).toEqual([1500, 4500, 7500, 1500]);
});
