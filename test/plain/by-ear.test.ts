import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { loadWording } from '../../src/messages/wording.js';
import { createNavigation } from '../../src/navigation/navigation.js';
import { gameScreen } from '../../src/navigation/screens.js';
import { runPlain } from '../../src/plain/run.js';
import type { GameRecord } from '../../src/saves/record.js';
import { memory, memoryOnTerminal, pairsOfGame } from '../support/command.js';
import { dealt, recordOf, turning } from '../support/games.js';
import { newHome, saveIn, testHost } from '../support/home.js';

/** Spoken play in a window of this many rows. Typing a line gives each write of the reply. */
async function listenTo(record: GameRecord, rows: number) {
  const { host, home } = testHost();
  saveIn(home, record);
  const wording = await loadWording('en', 'spoken');
  const nav = createNavigation({ host, wording, isAttended: true, installFolder: '.' });
  nav.remember({ hasHeardIntroduction: true });
  nav.reset(gameScreen(await host.resume(record.id)));
  const input = new PassThrough();
  const writes: string[] = [];
  const output = { columns: 200, rows, write: (text: string) => writes.push(text) };
  void runPlain(nav, { input, output, live: false, stop: new AbortController().signal });
  async function reply() {
    await vi.waitFor(() => expect(writes.at(-1)).toMatch(/(\?|\(y\/n\)|for more\.)\n$/));
    return writes.splice(0);
  }
  await reply();
  return (line: string) => {
    input.write(`${line}\n`);
    return reply();
  };
}

test("a reply is one write, with all of the computer's moves in it", async () => {
  const setup = dealt('1 2 3 4 / 1 2 3 4', { players: 'Ann,bot:hard' });
  const type = await listenTo(recordOf(setup, turning(0)), 24);
  expect(await type('1 2')).toEqual([
    expect.stringMatching(/^Row 1, column 2: 2\. No match.*\n(Row .*\n){2}First card\?\n$/),
  ]);
});

test('a review begins with the slips, and comes a screenful at a time', async () => {
  const setup = dealt('1 2 / 1 2', { players: 'Ann' });
  const slips = Array.from({ length: 9 }, () => [0, 1]).flat();
  const type = await listenTo(recordOf(setup, turning(...slips, 0, 3, 0, 2, 1)), 10);
  await type('2 2');
  const [first = ''] = await type('review');
  expect(first).toMatch(/^You remembered.*\nSlips\n[^]*Press Enter for more\.\n$/);
  expect(first.split('\n').length).toBeLessThan(10);
  const [last = ''] = await type('');
  expect((first + last).match(/^Try \d+: \d at/gm)).toHaveLength(10);

  expect(await type('time')).toEqual([expect.stringMatching(/^Time: .*\nPlay again/)]);
});

test('a replay by ear waits between screenfuls, and a pipe gets it all at once', async () => {
  const env = { MEMORY_HOME: newHome() };
  const game = '--seed memory --players Ann';
  await memory(game, (await pairsOfGame(game)).flat(), env);
  const session = await memoryOnTerminal('replay --screen-reader', { env, rows: 12 }, 'for more');
  expect(session.screen).toContain('Cleared in 8 tries.');
  await session.press('\r\r\r', 'Seed: memory');
  expect(await session.exited).toBe(0);
  expect((await memory('replay --screen-reader', [], env)).stdout).toMatch(/Seed: memory[^]*Try 8/);
});
