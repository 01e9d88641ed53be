import { expect, test } from 'vitest';
import { sectionLines } from '../../src/messages/sections.js';
import { peopleIn, statsSections } from '../../src/messages/stats.js';
import { type GameRecord, playThrough } from '../../src/saves/record.js';
import { statsOf } from '../../src/stats/stats.js';
import { summaryOf } from '../../src/stats/summary.js';
import { dealt, english, noon, recordOf, turning } from '../support/games.js';

function pageOf(...games: GameRecord[]) {
  const stats = statsOf(
    games.map((game) => summaryOf(playThrough(game))),
    noon,
  );
  return sectionLines(statsSections(peopleIn(stats), stats.daily, english, 80)).join('\n');
}

test('wins, draws and losses against a computer each have their place', () => {
  const against = (layout: string, firstSeat: number, ...places: number[]) =>
    recordOf({ ...dealt(layout, { players: 'Ann,bot:easy' }), firstSeat }, turning(...places));
  const win = against('1 1', 0, 0, 1);
  const loss = against('1 1', 1, 0, 1);
  const draw = against('1 1 2 2', 0, 0, 1, 2, 3);
  const page = pageOf(win, draw, draw, loss, loss, loss);
  expect(page).toContain('1 win and 2 draws in 6 games against others.');
  expect(page).toMatch(/easy +1 win, 2 draws, 3 lost/);
});
