import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { loadWording } from '../../src/messages/wording.js';
import { createNavigation } from '../../src/navigation/navigation.js';
import { runPlain } from '../../src/plain/run.js';
import type { GameRecord } from '../../src/saves/record.js';
import { memory, memoryOnTerminal, pairsOfGame } from '../support/command.js';
import { dealt, recordOf, turning } from '../support/games.js';
import { newHome, saveIn, testHost } from '../support/home.js';
import { resumeOn, stepCounter } from '../support/rounds.js';

/** Spoken play in a window of this many rows. Typing a line gives each write of the reply. */
async function listenTo(record: GameRecord, rows: number, columns = 200) {
  const { host, home } = testHost();
  saveIn(home, record);
  const wording = await loadWording('en', 'spoken');
  const nav = createNavigation(host, wording);
  nav.host.remember({ hasHeardIntroduction: true });
  await resumeOn(nav, record.id);
  const input = new PassThrough();
  const writes: string[] = [];
  const output = { columns, rows, write: (text: string) => writes.push(text) };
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
  const start = dealt('1 2 3 4 / 1 2 3 4', { players: 'Ann,bot:hard' });
  const type = await listenTo(recordOf(start, turning(0)), 24);
  expect(await type('1 2')).toEqual([
    expect.stringMatching(/^Row 1, column 2: 2\. No match.*\n(Row .*\n){2}First card\?\n$/),
  ]);
});

test('a review begins with the slips, and comes a screenful at a time', async () => {
  const start = dealt('1 2 / 1 2', { players: 'Ann' });
  const slips = Array.from({ length: 9 }, () => [0, 1]).flat();
  const type = await listenTo(recordOf(start, turning(...slips, 0, 3, 0, 2, 1)), 10);
  await type('2 2');
  await type('');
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
  expect((await memory('replay --screen-reader', [], env)).stdout).toMatch(/Try 8[^]*Seed: memory/);
});

test('the first line offers spoken play, which is then remembered until it is turned off', async () => {
  const env = { MEMORY_HOME: newHome() };
  const first = await memoryOnTerminal('', { env });
  expect(first.screen.split('\n')[0]).toContain('Screen reader? Press Ctrl+R.');
  await first.press('\x12', '10. Quit.');
  await first.press('q\r', () => true);
  await first.exited;

  expect((await memory('', [], env)).stdout).toContain('pick a first card');
  const second = await memoryOnTerminal('', { env }, 'Which number?');
  await second.press('9\r2\rq\r', 'spoken play: no');
  await second.exited;
  expect((await memoryOnTerminal('', { env })).modes.screen).toBe('alternate');
});

test('a game on the full screen goes on by ear from the card in hand', async () => {
  const session = await memoryOnTerminal('--seed memory');
  await session.press('\r', 'second card');
  await session.press('\x12', /Row 1, column 1: 7\.\nSecond card\?/);
  await session.press('1 2\r', 'No match');
  expect(session.history).not.toContain('memory resume');
});

test('a screenful ends with a sentence, and a move typed there loses nothing of the game', async () => {
  const start = dealt('1 2 3 4 / 1 2 3 4', { players: 'Ann,bot:hard', goAgain: true });
  const type = await listenTo(recordOf(start, turning(2, 3, 0, 5, 0)), 8, 50);
  const pages = await type('1 2');
  pages.push(...(await type('1 3')));
  const step = stepCounter();
  while (pages.at(-1)!.endsWith('for more.\n')) {
    step();
    pages.push(...(await type('')));
  }
  for (const page of pages.slice(0, -1)) expect(page).toMatch(/[.!?]\nPress Enter for more\.\n$/);
  const heard = pages.join('').replace(/\s+/g, ' ');
  expect(heard.match(/wins the pair/g)).toHaveLength(4);
  expect(heard).toContain('wins with 4 pairs');
});
