import { expect, test } from 'vitest';
import { tallyLines } from '../../src/messages/game.js';
import type { GameRecord } from '../../src/saves/record.js';
import { dealt, english, noon, recordOf, turning } from '../support/games.js';
import { saveIn, testHost } from '../support/home.js';
import { finish, resume } from '../support/rounds.js';

const hour = 3_600_000;
const wonByFirst = (players: string, hoursAgo: number) =>
  recordOf(dealt('1 1', { players }), turning(0, 1), { startedAt: noon - hoursAgo * hour });
const drawn = (hoursAgo: number) =>
  recordOf(dealt('1 1 2 2'), turning(0, 1, 2, 3), { startedAt: noon - hoursAgo * hour });

/** The tally that Ann and Ben see on resuming a game in a later run. */
async function tallyAfter(earlier: GameRecord[], isAttended = true) {
  const { host, home } = testHost({ isAttended });
  const unfinished = recordOf(dealt('1 1'), turning(0));
  for (const record of [...earlier, unfinished]) saveIn(home, record);
  return (await resume(host, unfinished.id)).status.getState().tally;
}

test('quitting and resuming keeps the tally, whichever seats were taken', async () => {
  expect(await tallyAfter([wonByFirst('Ben,Ann', 3), wonByFirst('ben,Ann', 2), drawn(1)])).toEqual([
    { wins: 0, draws: 1 },
    { wins: 2, draws: 1 },
  ]);
});

test('a long break, or a game of other players, starts a new evening', async () => {
  expect(await tallyAfter([wonByFirst('Ann,Ben', 5)])).toBeUndefined();
  expect(await tallyAfter([wonByFirst('Ann,Ben', 2), wonByFirst('Ann,Cy', 1)])).toBeUndefined();
});

test('a pipe is told of the same evening as a person', async () => {
  expect(await tallyAfter([wonByFirst('Ann,Ben', 1)], false)).toMatchObject([
    { wins: 1 },
    { wins: 0 },
  ]);
});

test('a draw is a draw in the tally, as it is in the statistics', async () => {
  const tally = await tallyAfter([wonByFirst('Ann,Ben', 2), drawn(1)]);
  expect(tallyLines(dealt('1 1').rules, tally, english)).toEqual([
    'Games won: Ann 1, Ben 0. 1 draw.',
  ]);
});

test("a game's own result joins the tally", async () => {
  const { host, home } = testHost();
  const unfinished = recordOf(dealt('1 1'), turning(0));
  for (const record of [wonByFirst('Ben,Ann', 1), unfinished]) saveIn(home, record);
  const round = await resume(host, unfinished.id);
  await finish(round);
  expect(round.status.getState().tally).toMatchObject([{ wins: 1 }, { wins: 1 }]);
});
