import { expect, test } from 'vitest';
import { createSitting } from '../../src/store/sitting.js';
import { dealt, play, rulesWith, turning } from '../support/games.js';

test('players who change seats keep the games that they have won', () => {
  const sitting = createSitting();
  const wonByAnn = play(dealt('1 1', { players: 'Ann,Ben' }), ...turning(0, 1));
  sitting.seat(wonByAnn.setup.rules);
  sitting.finish(wonByAnn);

  const swapped = rulesWith({ players: 'Ben,Ann' });
  const isRematch = sitting.seat(swapped);
  expect(isRematch).toBe(true);
  expect(sitting.wins(swapped)).toEqual([0, 1]);
});
