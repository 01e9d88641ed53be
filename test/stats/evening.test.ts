import { expect, test } from 'vitest';
import { playThrough } from '../../src/saves/record.js';
import { eveningOf, tallyOf } from '../../src/stats/evening.js';
import { summaryOf } from '../../src/stats/summary.js';
import { dealt, noon, recordOf, rulesWith, turning } from '../support/games.js';

const hour = 3_600_000;
const rules = rulesWith({ players: 'Ann,Ben,Cy' });

function game(players: string, hoursAgo: number, layout = '1 1', cards = layout.split(' ').length) {
  const actions = turning(...Array(cards).keys());
  const startedAt = noon - hoursAgo * hour;
  return summaryOf(playThrough(recordOf(dealt(layout, { players }), actions, { startedAt })));
}

test.each([
  ['games four hours apart', [4, 8, 12], 3],
  ['a longer break', [1, 5.1, 6], 1],
  ['a game begun at that moment, and one since', [-1, 0], 1],
])('an evening with %s', (_, hoursAgo, length) => {
  const games = hoursAgo.map((hours) => game('Cy,ann,Ben', hours));
  expect(eveningOf(rules, noon, games)).toHaveLength(length);
});

test("other players' game ends the evening", () => {
  expect(eveningOf(rules, noon, [game('Ann,Ben,Di', 1), game('Ann,Ben,Cy', 2)])).toEqual([]);
});

test('wins and draws go by name, and there is no tally until a game has ended', () => {
  const unfinished = game('Ann,Ben,Cy', 1, '1 1', 1);
  expect(tallyOf(rules, [unfinished])).toBeUndefined();
  expect(
    tallyOf(rules, [
      game('Ben,Cy,Ann', 1),
      game('Ann,Ben,Cy', 1, '1 1 2 2'),
      game('Ben,Cy,Ann', 1),
      unfinished,
    ]),
  ).toEqual([
    { wins: 0, draws: 1 },
    { wins: 2, draws: 1 },
    { wins: 0, draws: 0 },
  ]);
});
