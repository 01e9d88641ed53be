import { describe, expect, test } from 'vitest';
import type { Start } from '../../src/engine/game.js';
import { debugLayoutOf, viewOf } from '../../src/engine/view.js';
import { boardLines } from '../../src/plain/grid.js';
import { facesInPlay } from '../../src/store/board-state.js';
import { widthOf } from '../../src/text/width.js';
import {
  memory,
  memoryOnTerminal,
  onTerminal,
  pairsOfGame,
  spawnMemory,
} from '../support/command.js';
import { dealt, english, flip, play, recordOf } from '../support/games.js';
import { firstBoard } from '../support/layout.js';
import { keys, memoryBin } from '../support/pty.js';
import { posixTest } from '../support/runs.js';

const faceUp = (start: Start, width?: number) =>
  boardLines(
    { view: debugLayoutOf(play(start)), inPlay: facesInPlay(recordOf(start)) },
    english,
    width,
  );

test('each face ends under its column number', () => {
  const start = dealt('1 7 / 7 1');
  const table = { view: viewOf(play(start, flip(1))), inPlay: facesInPlay(recordOf(start)) };
  expect(boardLines(table, english)).toEqual(['    1  2', ' 1  *  7', ' 2  *  *']);
});

test.each([undefined, 16])(
  'wide and combining characters keep the grid aligned in a width of %s',
  (width) => {
    const widths = faceUp(
      dealt('日本語の本 e\u0301te\u0301 / 🐶 ⚠️ / e\u0301te\u0301 🐶 / ⚠️ 日本語の本'),
      width,
    ).map((line) => widthOf(line));
    expect(new Set(widths)).toEqual(new Set([width ? 14 : 26]));
  },
);

test('a face that is the card back is told from it', () => {
  expect(faceUp(dealt('X X', { mode: 'solitaire' }))[1]).toBe(' 0  "X"  "X"');
});

describe('through a pipe', () => {
  const game = '--seed plain --players Ann,Ben';

  test('debug mode prints the layout first, then a board all face down', async () => {
    const { stdout } = await memory(`${game} --debug`);
    expect(
      firstBoard(stdout)
        .map(({ face }) => face)
        .sort()
        .join(''),
    ).toBe('1122334455667788');
    expect(stdout).toMatch(/\n 4( {2}\*){4}\n.*\nDEBUG Ann, pick/);
    expect(firstBoard((await memory(game)).stdout).every(({ face }) => face === '*')).toBe(true);
  });

  test('bad lines name their cause and cost no try, and there is no wait or escape code', async () => {
    const [first = '', second = '', ...rest] = (await pairsOfGame(game)).flat();
    const [row = '', column = ''] = second.split(' ');
    const lines = [
      '5 1',
      'x 1',
      'x y',
      '\x1b[2J',
      '9'.repeat(4097),
      first,
      first,
      row,
      '0',
      column,
      first,
      ...rest,
    ];
    const { stdout, status } = await memory(`${game} --reveal 60`, lines);
    for (const said of [
      'Row 5 is off',
      '"x" is not',
      '"x y" is not a card. The commands are',
      'longer than 4096',
      'already turned',
      'which column?',
      'Column 0 is off',
      'already matched',
    ]) {
      expect(stdout).toContain(said);
    }
    expect(stdout).toContain('Draw: Ann and Ben have 4 pairs each.\nAnn has 4, Ben has 4. 8 tries');
    expect([status, stdout.includes('\x1b')]).toEqual([0, false]);
  });

  test('play again is asked until answered; the next game has shorter instructions and the next seat', async () => {
    const { stdout } = await memory('--size 1x2 --players Ann,Ben --go-again', [
      '1 1',
      '1 2',
      'maybe',
      '',
      'Y',
      '1 1',
      '1 2',
      'n',
    ]);
    expect(stdout.match(/Please answer y or n/g)).toHaveLength(2);
    expect(stdout.match(/.*A match earns.*|.* wins with.*/g)).toEqual([
      'Turn two cards: a match wins the pair. A match earns another try. Most pairs wins.',
      'Ann wins with 1 pair.',
      'A match earns another try.',
      'Ben wins with 1 pair.',
    ]);
  });

  test('a line past the limit is refused before it ends', async () => {
    const { child, printed, done } = spawnMemory(game);
    child.stdin.write('1'.repeat(5000));
    await printed((stdout) => stdout.includes('longer than 4096'));
    child.stdin.end(`${'1'.repeat(5000)}\n1 1\n`);
    expect((await done).stdout).toMatch(/ignored\.\n[^]*second card/);
  });

  test('a closed output pipe ends the game quietly', async () => {
    const { child, printed, done } = spawnMemory(game);
    await printed((stdout) => stdout.includes('pick'));
    child.stdout.destroy();
    child.stdin.write('1 1\n1 2\n');
    expect(await done).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('on a terminal', () => {
  test('turned cards are wiped when the reveal ends, and a line typed ahead is dropped', async () => {
    const game = '--seed wipe --size 12x12 --players Ann,Ben';
    const [[one], [other], [third]] = (await pairsOfGame(game)) as [string[], string[], string[]];
    const session = await memoryOnTerminal(`${game} --plain --reveal key`, {}, 'first card');
    await session.press(`${one}\r`, 'second card');
    await session.press(`${other}\r`, 'Press Enter');
    await session.press(`${third}\r`, 'Ben, pick a first card');
    expect(session.history).toContain('Type q to quit');
    expect(session.history.match(/^[ \d]\d( +\S+){12}$/gm)).toEqual(
      Array(12).fill(expect.stringMatching(/^..( +\*)+$/)),
    );
    expect(session.modes.screen).toBe('normal');
  });

  test("a line half typed during a reveal does not spend the next player's turn", async () => {
    const session = await memoryOnTerminal(
      '--plain --players Ann,Ben --seed memory',
      {},
      'first card',
    );
    await session.press('1 1\r1 2\r3 3', 'Ben, pick a first card');
    await session.press('\r', /No number was typed[^]*Ben, pick a first card/);
    expect(session.screen).toContain(' 3  *  *  *  *');
  });

  posixTest('Ctrl-Z wipes the cards, and fg shows them again', async () => {
    const session = onTerminal('bash', ['--norc'], { env: { PS1: '$ ' } });
    await session.press(
      `"${process.execPath}" "${memoryBin}" --plain --seed memory --reveal key\r`,
      'first card',
    );
    await session.press('1 1\r1 2\r', 'Press Enter');
    await session.press(keys.ctrlZ, 'Stopped');
    expect(session.history).not.toContain('7  5');
    await session.press('fg\r', /7 {2}5[^]*Press Enter/);
    await session.press('\r', 'Player 2, pick');
    expect(session.history).not.toContain('7  5');
  });

  test('a computer takes its turn by itself', async () => {
    const session = await memoryOnTerminal(
      '--plain --players bot:hard,Ann --reveal 0',
      {},
      'Ann, pick a first card',
    );
    expect(session.screen).toContain('1 try');
  });

  test('TERM=dumb plays plainly, with no escape code', async () => {
    const session = await memoryOnTerminal('', { env: { TERM: 'dumb' } }, 'first card');
    await session.press('1 1\r1 2\r', 'Player 2, pick');
    expect(session.output).not.toContain('\x1b');
  });
});
