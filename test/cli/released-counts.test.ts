import { expect, test } from 'vitest';
import { releasedCounts } from '../../src/cli/commands/released-counts.js';
import { statsJson } from '../../src/cli/commands/stats.js';
import type { Action } from '../../src/engine/game.js';
import { readStats } from '../../src/games/read-stats.js';
import { resultOf } from '../../src/games/result.js';
import { listSections } from '../../src/messages/lists.js';
import { resultText } from '../../src/messages/result.js';
import { sectionLines } from '../../src/messages/sections.js';
import { forPrograms, type Wording } from '../../src/messages/wording.js';
import { playThrough } from '../../src/saves/record.js';
import { english, listGame, noon, turning } from '../support/games.js';
import { saveIn, testHost } from '../support/home.js';

const two = [
  ['un', 'one'],
  ['deux', 'two'],
] as const;
const clean = turning(0, 1, 2, 3);
const slippingOnUn = turning(0, 2, 1, 3, 0, 1, 2, 3);

async function statsAfter(games: Action[][]) {
  const { host, home } = testHost();
  games.forEach((actions, game) =>
    saveIn(home, listGame(two, {}, actions, { startedAt: noon - 99 + game })),
  );
  return { host, stats: await readStats(host) };
}

test.each([
  [[clean, clean], 0],
  [[clean, clean, clean], 2],
  [[slippingOnUn, clean, clean], 2],
  [[clean, clean, slippingOnUn], 1],
  [[clean, clean, slippingOnUn, clean], 2],
  [[clean, clean, clean, slippingOnUn, clean], 1],
])('known and learning go by games, as they were released (%#)', async (games, known) => {
  const { host, stats } = await statsAfter(games);
  expect(statsJson(stats, releasedCounts(host))).toMatchObject({
    lists: [{ known, learning: 2 - known, confirmed: 0 }],
  });
});

test('a person is told of places and of the quiz, and a program gets the lines that it always has', async () => {
  const { stats } = await statsAfter([slippingOnUn]);
  const linesFor = (wording: Wording) => {
    const texts = [clean, slippingOnUn].map((actions) =>
      resultText(resultOf(playThrough(listGame(two, {}, actions))), wording),
    );
    const sections = [
      ...listSections(stats.people[0]!.lists, wording),
      ...texts.flatMap(({ progress }) => progress),
    ];
    return [...sectionLines(sections), ...texts.flatMap(({ praise }) => praise)].join('\n');
  };
  expect(linesFor(english)).toMatch(
    /once a quiz confirms them[^]*places you forgot[^]*every place/,
  );
  expect(linesFor(english)).not.toMatch(/Hardest|ractise|Perfect/);
  expect(linesFor(forPrograms(english))).toMatch(
    /Hardest: [^]*Pairs to practise[^]*Perfect memory!/,
  );
});
