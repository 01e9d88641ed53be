import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { seededRandom } from '../../src/engine/random.js';
import { positionsOf } from '../../src/engine/reducer.js';
import { withHelp } from '../../src/engine/seats.js';
import { resultOf } from '../../src/games/result.js';
import { en } from '../../src/messages/catalogues/en.js';
import { headline, parLines, reviewSections } from '../../src/messages/result.js';
import { adviceSections } from '../../src/messages/review.js';
import { sectionLines } from '../../src/messages/sections.js';
import { wordingOf } from '../../src/messages/wording.js';
import { parseSeats } from '../../src/parsing/setup.js';
import { playThrough } from '../../src/saves/record.js';
import { bestPlay } from '../../src/strategy/exact-values.js';
import { reviewOf } from '../../src/strategy/review.js';
import {
  anyPosition,
  dealt,
  english,
  recordOf,
  seeded,
  turning,
  withUnseenMoved,
} from '../support/games.js';
import { playAtRandom } from '../support/learners.js';
import { storeOf } from '../support/store.js';

const start = dealt('1 2 3 4 / 1 2 3 4', { players: 'Ann' });

test.each([
  ['two new cards that differ', [0, 1], 'miss', false],
  ['two new cards that match', [0, 4], 'lucky', false],
  ['a second card whose twin was shown', [0, 1, 2, 4], 'miss', false],
  ['a first card whose twin was shown, then the twin', [0, 1, 4, 0], 'match', true],
  ['a first card whose twin was shown, then another', [0, 1, 4, 2], 'slip', true],
  ['a known pair passed over', [0, 1, 2, 4, 3, 5], 'slip', true],
  ['a known pair passed over for a lucky match', [0, 1, 2, 4, 3, 7], 'lucky', false],
  ['a seen card, then its unseen twin', [0, 1, 0, 4], 'lucky', false],
  ['the last two cards', [0, 4, 1, 5, 2, 6, 3, 7], 'match', false],
  ['a pair that is already won', [0, 4, 1, 2], 'miss', false],
])('%s', (_, places, verdict, wasChance) => {
  const last = reviewOf(positionsOf(start, turning(...places))).tries.at(-1)!;
  expect([last.verdict, last.chance !== undefined]).toEqual([verdict, wasChance]);
});

test('the review never depends on an unseen card', () => {
  fc.assert(
    fc.property(anyPosition, ({ game, start, actions }) => {
      expect(reviewOf(positionsOf(withUnseenMoved(game), actions))).toEqual(
        reviewOf(positionsOf(start, actions)),
      );
    }),
  );
});

const result = resultOf(
  playThrough(recordOf(start, turning(0, 1, 4, 2, 3, 5, 0, 4, 1, 5, 6, 2, 3, 7))),
);

test('the result is told in plain words', () => {
  expect(headline(result, english)).toBe('Cleared in 7 tries.');
  const told = sectionLines(reviewSections(result, english, 100)).join(' ');
  expect(parLines(result, english)[0]).toBe(
    'That is 1.1 over par. Par is 5.9 tries: what a perfect memory needs on average.',
  );
  expect(told).toContain('You remembered 3 out of 5 (60% recall). 2 slips, 0 lucky matches.');
});

test('the chart has a mark a try, and each slip is told', () => {
  const [, , chart, slips] = reviewSections(result, wordingOf('en', 'ascii', en), 60);
  expect(sectionLines([chart!]).slice(1, 3)).toEqual(['Try  1         6', '     . x x o o o o']);
  expect(slips!.lines).toEqual([
    'Try 2: the other 1 had been shown at row 1, column 1.',
    'Try 3: both cards with 1 had been shown, at row 1, column 1 and row 2, column 1.',
  ]);
});

test('with two seats, a try says what a card already seen would have gained; master never gets that advice', () => {
  const advised = (players: string, isHelped = false) =>
    range(10).flatMap((seed) => {
      const { clock, record } = storeOf(
        seeded(`${seed}`, { seats: parseSeats(players).map((seat) => withHelp(seat, isHelped)) }),
        { pace: 'timed' },
      );
      clock.pass(1_000_000);
      return reviewOf(playThrough(record()).positions).tries.filter(
        ({ seenCardGain }) => seenCardGain > 0,
      );
    });
  expect(new Set(advised('bot:hard,bot:master').map(({ seat }) => seat))).toEqual(new Set([0]));
  expect(advised('bot:hard,bot:hard,bot:hard')).toEqual([]);
  expect(advised('bot:hard,bot:master', true)).toEqual([]);

  // With six pairs and two cards known, the recurrence in docs/reference/strategy.md gives S - U.
  const { lead } = bestPlay(false);
  const gain = -lead(6, 3) - (-(1 - lead(5, 2)) - 6 * lead(6, 4)) / 9;
  const advice = (layout: string) => {
    const duel = resultOf(playThrough(recordOf(dealt(layout), turning(0, 1, 2, 3))));
    return sectionLines(reviewSections(duel, english, 80)).filter((line) =>
      line.includes('better'),
    );
  };
  expect(advice('1 2 3 4 5 6 / 1 2 3 4 5 6')).toEqual([
    `Try 2: a second card already seen was better, by ${gain.toFixed(2)} pairs on average.`,
  ]);
  // With five pairs it would gain only 0.02.
  expect(advice('1 2 3 4 5 / 1 2 3 4 5')).toEqual([]);
});

test('a slip on one card and slips on a pair that was shown whole each get their own sentence', () => {
  const record = recordOf(
    dealt('7 1 7 2 3 4 5 / 6 1 2 3 4 5 6', { players: 'Ann' }),
    turning(0, 1, 2, 3, 4, 5, 6, 7),
  );
  const [slips] = adviceSections(resultOf(playThrough(record)), english);
  expect(slips!.lines).toEqual([
    'Try 2: the other 7 had been shown at row 1, column 1.',
    'Tries 3 and 4: both cards with 7 had been shown, at row 1, column 1 and row 1, column 3.',
  ]);
});

test("beside a player who gets help, another's remembered match is their own", () => {
  const seats = [{ name: 'Mia', assisted: true }, { name: 'Dad' }] as const;
  const record = recordOf(dealt('1 2 3 4 / 1 2 3 4', { seats }), turning(0, 1, 2, 3, 4, 0));
  expect(reviewOf(playThrough(record).positions).tries.at(-1)).toMatchObject({
    seat: 1,
    verdict: 'match',
  });
});

test('no pair is counted both as remembered and as lucky', () => {
  for (const seed of range(200)) {
    const { start } = seeded(`${seed}`, { players: 'Ann' });
    const actions = playAtRandom(start, seededRandom(`${seed}`));
    const { pairs, chances, slips, lucky } = reviewOf(positionsOf(start, actions)).players[0]!;
    expect(chances - slips + lucky).toBeLessThanOrEqual(pairs);
  }
});
