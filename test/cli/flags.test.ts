import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { rulesFrom } from '../../src/cli/game-flags.js';
import { createProgram } from '../../src/cli/program.js';
import { openNavigation } from '../../src/cli/run.js';
import { deckCalled } from '../../src/decks/built-in.js';
import { turnedCards } from '../../src/engine/view.js';
import { seededDeal } from '../../src/games/plan.js';
import { memory, memoryOnTerminal } from '../support/command.js';
import { dealt, recordOf, turning } from '../support/games.js';
import { newHome, saveIn, testHost, writeIn } from '../support/home.js';
import { pairsInLayout } from '../support/layout.js';
import { start } from '../support/rounds.js';
import { twoSheets } from '../support/two-sheets.js';

describe('the rules', () => {
  test('--go-again leaves the turn with whoever made a match', async () => {
    const game = '--seed flags --size 2x2 --players Ann,Ben';
    const layout = await memory(`${game} --debug`);
    const everyPair = pairsInLayout(layout.stdout).flat();
    const { stdout } = await memory(`${game} --go-again`, everyPair);
    expect(stdout).toContain('Ann wins with 2 pairs.');
  });

  test.each([
    ['--won-cards leave', '1 1', '1 2', /^ 1 +\* {2}\*$/m],
    ['--won-cards stay --mode solitaire', '0 0', '0 1', /^ 0 {2}[AB] {2}[AB] {2}X {2}X\n.*left/m],
  ])('%s holds in a resumed game', async (flags, first, second, board) => {
    const env = { MEMORY_HOME: newHome() };
    await memory(`${flags} --size 1x4 --seed a`, [first, second], env);
    expect((await memory('resume', [], env)).stdout).toMatch(board);
  });

  test('--together ends with one score and no winner', async () => {
    const { stdout } = await memory('--together --size 1x2 --players Ann,Ben', ['1 1', '1 2']);
    expect(stdout).toContain('Cleared in 1 try.');
    expect(stdout).not.toContain('Ann wins');
  });

  test('--players with a count gives each of them a turn, and --assist takes a seat number', async () => {
    const miss = ['1 1', '1 2'];
    const misses = [miss, miss, miss, miss].flat();
    const { stdout } = await memory('--seed memory --players 3 --assist 2', misses);
    const turns = stdout.match(/Player \d(?=, pick a first card)/g);
    expect(turns).toEqual(['Player 1', 'Player 2', 'Player 2', 'Player 3', 'Player 1']);
  });

  test('--daily takes a mode and a name', async () => {
    const env = { MEMORY_HOME: newHome() };
    const { stdout } = await memory('--daily --mode solitaire --players Ann', ['0 0'], env);
    expect(stdout).toMatch(/daily 4x4[^]* 0 {2}[a-z] {2}X/i);
    expect((await memory('stats Ann', [], env)).stdout).toContain('1 unfinished');
  });
});

describe('the timing', () => {
  function pretendTerminal(stream: { isTTY?: boolean }) {
    const { isTTY } = stream;
    stream.isTTY = true;
    onTestFinished(() => void Object.assign(stream, { isTTY }));
  }

  /** The game that these flags start on a terminal, but in this process and on a stopped clock. */
  async function gameWith(...args: string[]) {
    pretendTerminal(process.stdin);
    pretendTerminal(process.stdout);
    vi.stubEnv('MEMORY_HOME', newHome());
    vi.stubEnv('TERM', 'xterm');
    vi.stubEnv('INK_SCREEN_READER', undefined);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'hrtime'] });
    onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());

    const program = createProgram();
    program.parseOptions(args);
    const flags = program.opts();
    const { host } = await openNavigation(flags);
    onTestFinished(async () => void (await host.leave()));
    const plan = {
      rules: rulesFrom(flags),
      deck: deckCalled('numbers'),
      deal: seededDeal('flags'),
    };
    const game = (await start(host, plan)).store.getState;
    game().setVisible(true);
    return game;
  }

  test('a card takes a moment to turn', async () => {
    const game = await gameWith();
    await game().flip(0);
    expect(game().turning).toBeDefined();
  });

  test('with --no-animation a card turns at once', async () => {
    const game = await gameWith('--no-animation');
    await game().flip(0);
    expect(turnedCards(game().view)).toHaveLength(1);
    expect(game().turning).toBeUndefined();
  });

  test('--reveal 0 turns two cards back at once', async () => {
    const game = await gameWith('--reveal', '0', '--no-animation');
    await game().flip(0);
    await game().flip(1);
    vi.advanceTimersByTime(1);
    expect(turnedCards(game().view)).toHaveLength(0);
  });

  test('--reveal is how long two cards stay up', async () => {
    const game = await gameWith('--reveal', '3', '--no-animation');
    await game().flip(0);
    await game().flip(1);
    vi.advanceTimersByTime(2999);
    expect(turnedCards(game().view)).toHaveLength(2);
    vi.advanceTimersByTime(1);
    expect(turnedCards(game().view)).toHaveLength(0);
  });
});

test.each([
  ['--header', ['chien = dog'], 'chat,cat\nchien,dog'],
  ['--no-header', ['chat = cat', 'French = English'], 'French,English\nchat,cat'],
  ['--separator +', ['un, deux = one, two'], 'un, deux+one, two'],
  ['--encoding windows-1251', ['йtй = summer'], Buffer.from('été,summer', 'latin1')],
  ['--sheet Rooms', ['cave = cellar'], twoSheets],
])('with %s a word list deals %j', async (flag, pairs, contents) => {
  const path = writeIn(newHome(), 'list', contents);
  const { stdout } = await memory(['--deck', path, ...flag.split(' ')]);
  expect(stdout.match(/\S.* = .*/g)).toEqual(pairs);
});

describe('a language chosen in the menu', () => {
  async function promptInSpanishLocale(flags: string) {
    const { host, home } = testHost();
    host.remember({ language: 'de' });
    await host.leave();
    const env = { MEMORY_HOME: home, LANG: 'es_MX.UTF-8' };
    const session = await memoryOnTerminal(
      `--plain --players Ann,Ben ${flags}`,
      { env },
      /Ann, .*:/,
    );
    return session.screen;
  }

  test("beats the locale's", async () => {
    expect(await promptInSpanishLocale('')).toMatch(/Ann, .*Karte/);
  });

  test('gives way to --lang', async () => {
    expect(await promptInSpanishLocale('--lang en')).toContain('Ann, pick a first card');
  });
});

test('the way back to a saved game repeats the flags for its display', async () => {
  const flags = '--plain --ascii --no-mouse --no-animation --lang en';
  const { stdout } = await memory(flags, ['1 1']);
  expect(stdout).toContain(`run: memory resume ${flags}\n`);
});

test('stats with a name shows that person alone', async () => {
  const home = newHome();
  saveIn(home, recordOf(dealt('1 1'), turning(0, 1)));
  const { stdout } = await memory('stats ben', [], { MEMORY_HOME: home });
  expect(stdout).toContain('Statistics for Ben');
  expect(stdout).not.toContain('Statistics for Ann');
});

describe('simulate', () => {
  async function simulated(flags: string) {
    const { stdout } = await memory(`simulate --json --games 20 --seed flags ${flags}`);
    return JSON.parse(stdout);
  }

  test('with --go-again, whoever finds the first of two pairs takes both', async () => {
    expect(await simulated('--size 2x2 --go-again')).toMatchObject({ draws: 0 });
  });

  test('with --together nobody wins', async () => {
    expect(await simulated('--together')).toMatchObject({ players: [{ wins: 0 }, { wins: 0 }] });
  });

  test('with --assist a computer finds more pairs', async () => {
    const unhelped = await simulated('--players bot:easy,bot:hard');
    const helped = await simulated('--players bot:easy,bot:hard --assist 1');
    expect(helped.players[0].meanPairs).toBeGreaterThan(unhelped.players[0].meanPairs);
  });

  test('with --mode solitaire one computer finds every pair', async () => {
    expect(await simulated('--mode solitaire')).toMatchObject({ players: [{ meanPairs: 8 }] });
  });
});

test('--together alone starts a game, and not the menu', async () => {
  expect((await memoryOnTerminal('--together')).screen).toContain('Player 1, pick a card.');
});
