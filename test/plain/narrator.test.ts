import { expect, test } from 'vitest';
import { memory, memoryOnTerminal, pairsOfGame } from '../support/command.js';
import { newHome } from '../support/home.js';

// This seed deals the layout that deal.test.ts holds it to.
const game = '--screen-reader --seed memory --players Ann,Ben';
const said = (stdout: string) =>
  stdout
    .split('q to quit.\n')[1]!
    .split('\n')
    .filter((line) => !/card\?$|^$|saved/.test(line));

test('a game is told in short sentences, and commands tell only what can be seen', async () => {
  const { stdout } = await memory(game, [
    '1 1',
    'row 1',
    '1 2',
    'row 1',
    'score',
    'repeat',
    'left',
    'row 9',
  ]);
  expect(said(stdout)).toMatchInlineSnapshot(`
    [
      "Ann's turn.",
      "Row 1, column 1: 7.",
      "Row 1. Column 1: 7. Column 2: face down. Column 3: face down. Column 4: face down.",
      "Row 1, column 2: 5. No match. Ben's turn.",
      "Row 1. Column 1: face down. Column 2: face down. Column 3: face down. Column 4: face down.",
      "Ann has 0, Ben has 0. 1 try, 8 pairs left. Ben's turn.",
      "Row 1, column 2: 5. No match. Ben's turn.",
      "All 16 cards.",
      "Row 9 is off the board: rows go from 1 to 4.",
    ]
  `);
});

test("a card can be typed in the game's own words, and the way back keeps the flag", async () => {
  const { stdout } = await memory(game, ['row 1, column 2', 'exit']);
  expect(stdout).toMatch(/Row 1, column 2: 5\.[^]*run: memory resume --screen-reader\n$/);
});

test('letters are spelled and pictures are named', async () => {
  expect((await memory('--screen-reader --mode solitaire --size 1x2', ['0 0'])).stdout).toContain(
    'Row 0, column 0: A for Alfa.',
  );
  expect((await memory('--screen-reader --deck animals', ['1 1'])).stdout).toMatch(
    /Row 1, column 1: [a-z]+\.\n/,
  );
});

test('on a terminal a whole game has no grid, art, redrawing or time limit', async () => {
  const env = { INK_SCREEN_READER: 'true' };
  const session = await memoryOnTerminal(
    '--players bot:easy,bot:master --reveal 60',
    { env, rows: 200 },
    'Play again?',
  );
  await session.press('review\r', 'Try by try');
  expect(session.output).toMatch(/^[ -~\r\n]+$/);
  expect(session.output).not.toMatch(/\*| {2}/);
});

test('rows and columns are obeyed by name, and other words get the commands', async () => {
  const { stdout } = await memory(game, [
    'column 3 row 2',
    '3',
    'column 2',
    'time',
    'stats',
    'banana',
    'menu',
  ]);
  expect(stdout).toMatch(
    /Row 2, column 3: [^]*Row 3, column 2: [^]*Time: \d+ seconds?\.[^]*Statistics for Ben[^]*unfinished, \d+ \w+ \d{4}\n[^]*The commands are[^]*"menu" is not a card/,
  );
});

test('the introduction is heard in full once, and computers and sizes are said in words', async () => {
  const env = { MEMORY_HOME: newHome() };
  expect((await memory('--screen-reader --players bot:hard,Ann', [], env)).stdout).toMatch(
    /classic 4 by 4\.[^]*q to quit\.\nThe hard computer's turn\./,
  );
  expect((await memory('resume --screen-reader', [], env)).stdout).toMatch(
    /^Memory: classic 4 by 4\. Type help for the rules\.\n.* has 0/,
  );
});

test('help is given in words, and new words and their meanings are read out', async () => {
  expect(
    (
      await memory(
        `${game} --assist ann`,
        (await pairsOfGame('--seed memory')).flatMap(([one, twin], pair) =>
          pair === 0 ? [one!, '1 1', twin!] : [],
        ),
      )
    ).stdout,
  ).toMatch(/No match\. Ann goes again\.[^]*Hint: try row \d, column \d\./);
  expect(
    (await memory('--screen-reader --deck examples/french.csv --seed a', ['1 1', '1 2'])).stdout,
  ).toMatch(/8 new words in this game:\n(.+ means .+\n){8}[^]*No match\. .+ means .+ means /);
});

test('after a typing error, repeat gives the card in hand and the question', async () => {
  const { stdout } = await memory(game, ['1 1', '9 9', '1 1', 'banana', 'repeat']);
  expect(stdout).toMatch(/quit\.\nSecond card\?\nRow 1, column 1: 7\.\nSecond card\?\n/);
});

test('the cards that are left go by the numbers of their mode', async () => {
  const { stdout } = await memory('--screen-reader --mode solitaire --size 2x3', ['0 1', 'left']);
  expect(stdout).toContain('Row 0: columns 0 and 2.\nAll of row 1.');
});

test('a won card is said to be its own winner’s', async () => {
  const [first, second] = await pairsOfGame('--seed memory');
  const { stdout } = await memory(game, [
    ...first!,
    ...second!,
    'row 1',
    'row 2',
    'row 3',
    'row 4',
  ]);
  expect(stdout.match(/: 1, [^.]*\./g)).toEqual(Array(2).fill(expect.stringContaining('Ann')));
  expect(stdout.match(/: 2, [^.]*\./g)).toEqual(Array(2).fill(expect.stringContaining('Ben')));
});
