import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { statsJson } from '../../src/cli/commands/stats.js';
import { readStats } from '../../src/games/read-stats.js';
import { memory } from '../support/command.js';
import { dealt, listGame, recordOf, turning } from '../support/games.js';
import { newHome, saveIn, testHost, writeIn } from '../support/home.js';

const two = [
  ['un', 'one'],
  ['deux', 'two'],
] as const;
const clean = turning(0, 1, 2, 3);
const slippingOnUn = turning(0, 2, 1, 3, 0, 1, 2, 3);

test('the JSON counts words as the screen does', async () => {
  const { host, home } = testHost();
  const list = writeIn(
    home,
    'words.csv',
    'un,one\ndeux,two\ntrois,three\nquatre,four\ncinq,five\n',
  );
  await memory(['quiz', list], ['one', 'two', 'no idea', 'n', 'quit'], { MEMORY_HOME: host.home });
  const printed = await memory('stats', [], { MEMORY_HOME: home });
  const json = await memory('stats --json', [], { MEMORY_HOME: home });
  expect(printed.stdout).toMatch(/2 known, 1 being learnt, 2 still new\.\nHardest: trois\n/);
  expect(JSON.parse(json.stdout).lists).toEqual([
    {
      name: 'words.csv',
      player: 'Player 1',
      known: 2,
      learning: 1,
      confirmed: 2,
      hardest: [['trois', 'three']],
    },
  ]);
});

test("each best in the JSON is one person's, on one deck", async () => {
  const { host, home } = testHost();
  const games = [
    listGame(two, { players: 'Ann' }, clean),
    listGame(two, { players: 'Ben' }, slippingOnUn),
    recordOf(dealt('1 1 2 2', { players: 'Ben' }), turning(0, 2, 0, 1, 2, 3)),
  ];
  games.forEach((game, index) => saveIn(home, { ...game, id: `game-${9 - index}` }));
  expect(statsJson(await readStats(host))).toMatchObject({
    bests: [
      { player: 'Ann', deck: 'words.csv', size: '1x4', tries: 2, games: 1 },
      { player: 'Ben', deck: null, size: '1x4', tries: 3, games: 1 },
      { player: 'Ben', deck: 'words.csv', size: '1x4', tries: 4, games: 1 },
    ],
  });
});

test("a list's JSON has the keys that the manual names, and no others", async () => {
  const list = writeIn(newHome(), 'words.csv', 'un,one\ndeux,two\ntrois,\nquatre,four\n');
  const json = JSON.parse((await memory(['deck', list, '--json'])).stdout);
  const manual = readFileSync('docs/reference/commands.md', 'utf8');
  const documented = /^\| `deck FILE`.*/m.exec(manual)![0];
  expect(json.skipped).toEqual([{ line: 3, reason: expect.any(String) }]);
  for (const key of Object.keys(json)) expect(documented).toContain(`\`${key}`);
});
