import fc from 'fast-check';
import { expect, test } from 'vitest';
import { headline, resultSections } from '../../src/messages/result.js';
import { reviewSections } from '../../src/messages/review.js';
import { resultOf } from '../../src/store/result.js';
import { reviewOf } from '../../src/strategy/review.js';
import { anyPosition, dealt, recordOf, turning, withUnseenMoved } from '../support/games.js';

const setup = dealt('1 2 3 4 / 1 2 3 4', { players: 'Ann' });

test.each([
  ['two new cards that differ', [0, 1], 'miss', false],
  ['two new cards that match', [0, 4], 'lucky', false],
  ['a second card whose twin was shown', [0, 1, 2, 4], 'miss', false],
  ['a first card whose twin was shown, then the twin', [0, 1, 4, 0], 'remembered', true],
  ['a first card whose twin was shown, then another', [0, 1, 4, 2], 'slip', true],
  ['a known pair passed over', [0, 1, 2, 4, 3, 5], 'slip', true],
  ['a known pair passed over for a lucky match', [0, 1, 2, 4, 3, 7], 'lucky', true],
  ['a seen card, then its unseen twin', [0, 1, 0, 4], 'lucky', false],
  ['a pair that is already won', [0, 4, 1, 2], 'miss', false],
])('%s', (_, places, verdict, wasChance) => {
  const last = reviewOf(setup, turning(...places)).tries.at(-1)!;
  expect([last.verdict, last.chance !== undefined]).toEqual([verdict, wasChance]);
});

test('the review never depends on an unseen card', () => {
  fc.assert(
    fc.property(anyPosition, ({ game, setup, actions }) => {
      expect(reviewOf(withUnseenMoved(game), actions)).toEqual(reviewOf(setup, actions));
    }),
  );
});

const result = resultOf(recordOf(setup, turning(0, 1, 4, 2, 3, 5, 0, 4, 1, 5, 6, 2, 3, 7)));

test('the result is told in plain words', () => {
  expect(headline(result)).toBe('Cleared in 7 tries.');
  expect(resultSections(result, 'unicode')[0]!.lines).toEqual([
    'That is 1.1 over par. Par is 5.9 tries: what a perfect memory needs on average.',
    'You remembered 3 out of 5 (60% recall). 2 slips, 1 lucky match.',
  ]);
});

test('the chart has a mark a try, and each slip says where the match was', () => {
  const [chart, slips] = reviewSections(result, 'ascii', 60);
  expect(chart!.lines.slice(0, 2)).toEqual(['Try  1         6', '     . x x o o o *']);
  expect(slips!.lines).toEqual([
    'Try 2: the other 1 had been shown at row 1, column 1.',
    'Try 3: both cards with 1 had been shown, at row 1, column 1 and row 2, column 1.',
  ]);
});
