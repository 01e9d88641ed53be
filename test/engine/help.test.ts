import { expect, test } from 'vitest';
import { isAssisted } from '../../src/engine/rules.js';
import { viewOf } from '../../src/engine/view.js';
import { dealt, play, type RuleChanges, rulesWith, turning } from '../support/games.js';

const mia = { name: 'Mia', assisted: true } as const;
const seats = [mia, { name: 'Dad' }];
const miss = [6, 4];
const after = (places: number[], changes: RuleChanges = {}) =>
  viewOf(play(dealt('1 1 2 2 3 3 4 4', { seats, ...changes }), ...turning(...places)));

test('a helped player gets one more try after a miss in each turn, and nobody else does', () => {
  const turns = [1, 2, 3, 4].map((count) => after(Array(count).fill(miss).flat()).turn);
  expect(turns).toEqual([0, 1, 0, 0]);
});

test('a match passes the turn, helped or not', () => {
  expect(after([0, 1]).turn).toBe(1);
});

test('a match that earns another try does not renew the second try, nor use it up', () => {
  const rules = { goAgain: true, together: true } as const;
  expect(after([...miss, 0, 1, ...miss], rules).turn).toBe(1);
  expect(after([0, 1, ...miss], rules).turn).toBe(0);
});

test('help stops while its player is alone in the lead', () => {
  const three = { seats: [...seats, { name: 'Gran' }] };
  expect(after([0, 1, ...miss])).toMatchObject({ turn: 0, isHelped: false });
  expect(after([0, 1, 2, 3, ...miss], three)).toMatchObject({ turn: 0, isHelped: true });
});

test('where nobody leads, help never stops', () => {
  expect(after([0, 1], { seats: [mia] }).isHelped).toBe(true);
  expect(after([0, 1, ...miss], { together: true }).isHelped).toBe(true);
});

test('between tries, whoever is playing is also next', () => {
  expect(after([0, 1])).toMatchObject({ turn: 1, nextTurn: 1 });
});

test('a game is helped where any one seat is', () => {
  expect([rulesWith({ seats }), rulesWith()].map(isAssisted)).toEqual([true, false]);
});
