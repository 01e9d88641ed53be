import { readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { readRecordFile } from '../../src/saves/game-files.js';
import { memory, memoryOnTerminal, pairsOfGame, spawnMemory } from '../support/command.js';
import { newHome, savedFiles, writeIn } from '../support/home.js';

const json = async (args: string | string[], env = {}) =>
  JSON.parse((await memory(args, [], env)).stdout);

test('--help has examples, and --version the version', async () => {
  expect(await memory('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Examples:'),
  });
  expect(await memory('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each([
  [2, '--size 5x5', 'Try 4x5 or 5x6.'],
  [2, '--size', 'argument missing'],
  [2, '--mode hard', 'classic or solitaire'],
  [2, '--playres 2', 'Did you mean --players?'],
  [2, '--\x1b[2J', 'Unknown option'],
  [2, 'frobnicate', 'no command "frobnicate"'],
  [2, 'daily', 'Did you mean memory --daily?'],
  [2, 'words.csv', 'Did you mean memory --deck FILE?'],
  [2, '--players Ann Ben', 'commas between'],
  [2, '--players Ann,computer', 'bot:easy'],
  [2, 'deck animals', 'built in'],
  [2, '--daily --debug', 'cannot go with --debug'],
  [2, '--daily --seed 1', 'cannot go with --seed'],
  [2, '--daily --players 2', 'cannot go with those --players'],
  [2, 'resume --debug', 'cannot go with resume'],
  [2, '--debug resume', 'cannot go with resume'],
  [2, '--size 2x2 stats', '--size cannot go with stats'],
  [2, '--columns 1,2', 'Add --deck FILE'],
  [2, '--deck animols', 'built-in decks are'],
  [2, '--deck food --size 12x12', 'Try 10x10'],
  [2, 'simulate --players Ann,bot:hard', 'Ann is a person'],
  [2, 'simulate --games 10000001', 'from 1 to 10000000'],
  [2, 'deck', "argument 'path'"],
  [1, '--deck missing.csv', 'no such file'],
  [1, '--deck examples/french.csv --size 12x12', 'needs 72 pairs, but french.csv has only 20'],
  [1, 'deck examples', 'it holds no pictures'],
  [1, 'resume', 'no unfinished game'],
  [1, 'replay', 'no finished game'],
  [1, 'replay package.json', 'not a saved game'],
])('exits %i with one sentence for %j', async (status, args, message) => {
  const result = await memory(args);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).toMatch(/^[^\n\x1b]+\.\n$/);
});

test('a deck file past 20 MB is refused', async () => {
  const path = writeIn(newHome(), 'huge.csv', 'a,b');
  truncateSync(path, 5_000_000_000);
  expect(await memory(['deck', path])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('larger than 20 MB'),
  });
});

test('deck shows how a file is read, in words and as JSON', async () => {
  const path = writeIn(
    newHome(),
    'list.csv',
    'Week 1\nFrench;Gender;English\nchat;m;cat\nchien;m;\n',
  );
  const args = ['deck', path, '--columns', 'French,English'];
  expect((await memory(args)).stdout).toMatchInlineSnapshot(`
    "Encoding:   utf-8
    Separator:  semicolon
    Header:     line 2: French, Gender, English
    Columns:    1 (French) and 3 (English)
    Boards:     up to 1x2

    1 pair:
      chat  =  cat

    2 lines skipped:
      line 1: a title above the table
      line 4: no text for the back
    "
  `);
  expect(await json([...args, '--json'])).toMatchObject({
    pairs: [['chat', 'cat']],
    skipped: [{ line: 1 }, { line: 4 }],
  });
});

test("deck lists a Markdown table's headings without its empty edges", async () => {
  const path = writeIn(newHome(), 'list.md', '| French | English |\n|---|---|\n| chat | cat |\n');
  expect((await memory(['deck', path])).stdout).toContain('line 1: French, English\n');
});

test('the way back to an older game names it', async () => {
  const env = { MEMORY_HOME: newHome() };
  for (const size of ['2x2', '2x4']) await memory(`--size ${size}`, ['1 1'], env);
  const [, { id }] = (await json('stats --json', env)).recent;
  expect((await memory(`resume ${id}`, [], env)).stdout).toMatch(
    new RegExp(`classic 2x2[^]*run: memory resume ${id}\\n$`),
  );
});

test('the menu remembers a game given by options, and keeps its names through one without', async () => {
  const env = { MEMORY_HOME: newHome() };
  for (const args of ['--players Mia,Dad', '--players 1 --size 2x2', '--screen-reader']) {
    await memory(args, [], env);
  }
  const session = await memoryOnTerminal('', { env }, 'Mia, Dad');
  await session.waitFor('2x2');
  expect(session.screen).toMatch(/Play +classic 2x2/);
});

test("the daily deal's line to share is left on the shell's screen", async () => {
  const env = { MEMORY_HOME: newHome() };
  await memory('--daily', ['1 1'], env);
  const { cards } = readRecordFile(savedFiles(env.MEMORY_HOME)[0]!).record.start;
  const order = (place: number) =>
    cards[place]!.pair === cards[0]!.pair ? -1 : cards[place]!.pair;
  const places = [...cards.keys()].sort((a, b) => order(a) - order(b)).slice(1);
  const session = await memoryOnTerminal('resume', { env }, 'daily 4x4');
  await session.press(
    places.map((place) => `${(place >> 2) + 1} ${(place % 4) + 1}\r`).join(''),
    'Daily streak: 1 day.',
  );
  session.pty.write('n');
  await session.exited;
  expect(session.screen).toMatch(
    /^Memory daily [\d-]+: 8 tries \(par 12.4\), 0 slips, 0:\d\d\n★{7}●$/m,
  );
});

describe('simulate', () => {
  test('gives the same totals for the same seed, with the players in the order given', async () => {
    const args = 'simulate --games 50 --seed 1 --players bot:hard,bot:easy --json';
    const result = await json(args);
    expect(await json(args)).toEqual(result);
    expect(result).toMatchObject({
      games: 50,
      meanTries: expect.any(Number),
      players: [{ name: 'bot:hard' }, { name: 'bot:easy' }],
    });
    expect(result.draws + result.players[0].wins + result.players[1].wins).toBe(50);
    expect(result.players[0].meanPairs + result.players[1].meanPairs).toBeCloseTo(8);
  });

  test('lets the seats take turns to start', async () => {
    expect((await json('simulate --games 10 --size 1x2 --json')).players).toMatchObject([
      { wins: 5 },
      { wins: 5 },
    ]);
  });

  test('shows a progress bar on a terminal only, and then a table', async () => {
    const session = await memoryOnTerminal('simulate --games 100', {}, 'Mean tries');
    expect(session.output).toMatch(/\[[#-]{20}\]/);
    expect(session.screen).toMatch(/^100 games[^[]*Player +Wins +Share +Mean pairs\nbot:hard /);
    expect((await memory('simulate --games 100')).stderr).toBe('');
  });
});

describe('replay', () => {
  const game = '--seed replay --players Ann,Ben --deck animals';

  test('takes the latest game, an ID, or a file with nothing else', async () => {
    const env = { MEMORY_HOME: newHome() };
    await memory(game, (await pairsOfGame(game)).flat(), env);
    const latest = await json('replay --json', env);
    const player = { pairs: 4, tries: 4, chances: 0, slips: 0, lucky: 4 };
    expect(latest).toMatchObject({
      tries: 8,
      par: expect.closeTo(12.393),
      players: [
        { name: 'Ann', ...player },
        { name: 'Ben', ...player, lucky: 3 },
      ],
    });
    expect((await memory('stats', [], env)).stdout).toContain(latest.id);
    expect(await json(`replay ${latest.id.slice(-4)} --json`, env)).toEqual(latest);
    const sent = writeIn(
      newHome(),
      'from a friend.json',
      readFileSync(savedFiles(env.MEMORY_HOME)[0]!),
    );
    expect((await memory(['replay', sent])).stdout).toMatch(
      /Try 7, Ann: .*lucky match[^]*Draw: [^]*Try by try/,
    );
  });

  test('shows no unseen card of an unfinished game, nor its seed', async () => {
    const env = { MEMORY_HOME: newHome() };
    await memory(game, (await pairsOfGame(game)).flat().slice(0, 3), env);
    const { stdout } = await memory(['replay', savedFiles(env.MEMORY_HOME)[0]!]);
    expect(new Set(stdout.match(/\p{Emoji_Presentation}/gu)).size).toBe(2);
    expect(stdout).not.toContain('Seed');
  });
});

test.each([
  '--plain',
  '--screen-reader',
  'stats',
  'simulate --games 1',
  'deck examples/french.csv',
  '--help',
])('%s never loads React', async (args) => {
  const spy = `const vm = require('vm'); vm.Script = class extends vm.Script {
      constructor(code, options) { super(code, options); console.error(code.includes('react.transitional') ? 'React' : 'other'); }
    };`;
  const { child, done } = spawnMemory(args, {}, ['-r', writeIn(newHome(), 'spy.cjs', spy)]);
  child.stdin.end();
  expect((await done).stderr).toMatch(/^(other\n)+$/);
  expect(readFileSync('dist/tui.js', 'utf8')).toContain('react.transitional');
});
