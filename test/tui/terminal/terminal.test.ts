import { beforeEach, describe, expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import { seededRandom } from '../../../src/engine/random.js';
import { readRecordFile } from '../../../src/saves/game-files.js';
import { memoryOnTerminal, onTerminal } from '../../support/command.js';
import { newHome, savedFiles, writeIn } from '../../support/home.js';
import { cellsAfter, keys, memoryBin, type Session } from '../../support/pty.js';
import { lacksPosix, needs } from '../../support/runs.js';

const asFound = { screen: 'normal', mouse: false, wraps: true, cursor: true };
const inGame = { screen: 'alternate', mouse: true, wraps: false, cursor: false };

async function flipsAfterQuit(session: Session, home: string) {
  session.pty.write(keys.ctrlC);
  await session.exited;
  return readRecordFile(savedFiles(home)[0]!).record.actions.flatMap((action) =>
    'place' in action ? action.place : [],
  );
}

/** The game started from an interactive shell, which has printed something first. */
async function fromShell(nodeArgs = '') {
  const home = newHome();
  const session = onTerminal('bash', ['--norc', '--noediting'], {
    env: { MEMORY_HOME: home, PS1: '$ ' },
  });
  await session.waitFor('$');
  await session.press('seq 100 160\r', /160\n\$/);
  await session.press(
    `sh -c 'echo pid $$; exec "${process.execPath}" ${nodeArgs} "${memoryBin}" --players 1'\r`,
    'q quit',
  );
  await session.press(' ', 'second card');
  return { session, home, pid: Number(/pid (\d+)/.exec(session.output)?.[1]) };
}

async function expectUsableShell(session: Session) {
  await session.waitFor(/\n\$\s*$/);
  expect(session.modes).toEqual(asFound);
  await session.press('stty -a | grep -cE -- "-(echo|icanon)( |$)"\r', /\(echo\|icanon\).*\n0\n/);
  expect(session.history).toContain(
    range(61)
      .map((line) => 100 + line)
      .join('\n'),
  );
  expect(session.history).not.toContain('▄');
}

describe.skipIf(lacksPosix)(
  'the shell gets back its screen, scrollback, cursor, echo and mouse',
  () => {
    test.each([
      ['quit', 'qy'],
      ['Ctrl-C', keys.ctrlC],
    ])('after %s', async (_, input) => {
      const { session } = await fromShell();
      expect(session.modes).toEqual(inGame);
      await session.press(input, 'memory resume');
      await expectUsableShell(session);
    });

    test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])('after %s', async (signal) => {
      const { session, pid, home } = await fromShell();
      process.kill(pid, signal);
      await expectUsableShell(session);
      expect(savedFiles(home)).toHaveLength(1);
    });

    test.each([
      [
        'outside a render',
        `process.stdin.on('data', (bytes) => { if (bytes.includes('!')) throw new Error('boom'); });`,
      ],
      [
        'in a render',
        `const { repeat } = String.prototype; String.prototype.repeat = function (count) { if (this == '━') throw new Error('boom'); return repeat.call(this, count); };`,
      ],
    ])('after a crash %s', async (_, fault) => {
      const { session } = await fromShell(`-r ${writeIn(newHome(), 'fault.cjs', fault)}`);
      await session.press('l !', 'Memory stopped on an unexpected error: boom.');
      await expectUsableShell(session);
      expect(session.history).not.toMatch(/^ +at /m);
    });

    test('after Ctrl-Z, and fg redraws the game for the window as it then is', async () => {
      const { session } = await fromShell();
      await session.press(keys.ctrlZ, 'Stopped');
      await expectUsableShell(session);
      session.resize(120, 40);
      await session.press(
        'fg\r',
        (screen) => screen.includes('second card') && screen.split('\n')[39]?.includes('q quit'),
      );
      expect(session.modes).toEqual(inGame);
      await session.press('l ', '1 try');
    });
  },
);

test.each([
  [80, 24, '4x4'],
  [120, 40, '4x4'],
  [120, 40, '12x12'],
])('at %ix%i a move on %s redraws two cards, in at most 420 bytes', async (columns, rows, size) => {
  const session = await memoryOnTerminal(`--size ${size}`, { columns, rows });

  const start = session.output.length;
  await session.press(keys.down, () => session.output.slice(start).includes('▄'));
  const written = session.output.slice(start).replace(/\x1b\[3;\d+H\x1b\[[\d;]+m\d+/g, '');
  expect(Buffer.byteLength(written)).toBeLessThanOrEqual(420);
  expect(written).not.toMatch(/\x1b\[\d?[JK]|\n|\*/);
});

test('an idle game redraws only its clock', async () => {
  const session = await memoryOnTerminal('--players 2');
  await session.press(' ', /0:0[1-9]/);
  const start = session.output.length;
  const { screen } = session;
  await session.waitFor((later) => later !== screen);
  expect(session.output.slice(start)).toMatch(/^(\x1b\[3;\d+H\x1b\[[\d;]+m\d\x1b\[m)+$/);
});

describe('keys', () => {
  test('are read though input was left paused, as it is by the wait for photographs', async () => {
    const pause = writeIn(newHome(), 'pause.cjs', 'process.stdin.pause();');
    const session = onTerminal(process.execPath, ['-r', pause, memoryBin, '--players', '1']);
    await session.waitFor('q quit');
    expect(await session.press(' ', 'second card')).toContain('second card');
  });

  test('a burst of 2,000 mixed keys loses none in a game', async () => {
    const home = newHome();
    const session = await memoryOnTerminal('--players 1 --size 12x12 --seed burst', {
      env: { MEMORY_HOME: home },
    });
    const random = seededRandom('burst');
    const forms = {
      right: ['\x1b[C', '\x1bOC', 'l', 'd'],
      left: ['\x1b[D', '\x1bOD', 'h', 'a'],
      noise: ['\x1b[1;5I', '\x1b[25;5~', '\x1b[1;5X', 'é'],
    };
    const any = (kind: keyof typeof forms) => forms[kind][random(4)];
    // Each lap goes out and back along a row without touching its ends, so a lost key would show.
    const lap = () =>
      [
        ...range(5).map(() => any('right')),
        ...range(5).map(() => any('noise')),
        ...range(5).map(() => any('left')),
      ].join('');
    await session.press(
      `ll${range(7)
        .map(() => `${range(19).map(lap).join('')} j`)
        .join('')}12 12\r?`,
      'How to play',
    );
    expect(await flipsAfterQuit(session, home)).toEqual([
      ...range(7).map((row) => 12 * row + 2),
      143,
    ]);
  });

  test('a burst of 2,000 keys loses none in menus', async () => {
    const session = await memoryOnTerminal('');
    // The main menu has ten entries, so this ends on the third.
    const burst = `${`${keys.down}j\x1bOBkx`.repeat(400)}${keys.down.repeat(2)}`;
    await session.press(`${burst}\r${keys.down.repeat(3)}\r${keys.down}${keys.down}\rk`, /▸ Cards/);
    expect(session.screen).toMatch(/Size +4x6/);
  });
});

describe('the mouse', () => {
  beforeEach(() => needs('mouse'));

  test.each([
    [80, 24, 4],
    [120, 40, 12],
  ])('at %ix%i flips the card under it on a board of side %i', async (columns, rows, side) => {
    const home = newHome();
    const env = { MEMORY_HOME: home };
    const session = await memoryOnTerminal(`--size ${side}x${side}`, { columns, rows, env });
    await session.waitFor((screen) => screen.split('*').length === side ** 2 + 1);
    const { x, y } = session.find('*')[6]!;
    await session.press(keys.click(x, y), 'second card');
    expect(await flipsAfterQuit(session, home)).toEqual([6]);
  });

  test('is switched off, and its last report waited for, before a click on Quit ends the game', async () => {
    const session = await memoryOnTerminal('');
    const rows = session.screen.split('\n');
    const y = rows.findIndex((row) => row.includes('Quit'));
    await session.press(keys.click(rows[y]!.indexOf('Quit'), y), () => true);
    await session.exited;
    expect(session.output).toMatch(/\x1b\[\?1000l\x1b\[c[^]*\x1b\[\?1049l/);
  });

  test('picks a menu entry, and a hint in the footer', async () => {
    const session = await memoryOnTerminal('');
    const click = (text: string) => keys.click(session.find(text)[0]!.x, session.find(text)[0]!.y);
    await session.press(click('Play with friends'), /More[^]*esc back/);
    await session.press(click('esc back'), /▸ Play with friends[^]*Daily deal/);
  });

  test('is left alone with --no-mouse', async () => {
    const session = await memoryOnTerminal('--no-mouse');
    expect(session.modes).toEqual({ ...inGame, mouse: false });
  });
});

test.each([{}, { CI: 'true' }])(
  'the layout follows a resize, and a window too small flips nothing (%j)',
  async (env) => {
    const home = newHome();
    const session = await memoryOnTerminal('--size 6x6', { env: { ...env, MEMORY_HOME: home } });
    await session.press(' ', 'second card');
    session.resize(30, 8);
    const [, columns, rows] = /needs (\d+)x(\d+)/.exec(await session.waitFor(/needs \d+x\d+/))!;
    await session.press(`l 2 2\r${keys.click(8, 4)}q`, 'Quit this game?');
    await session.press('n', 'Too small');
    for (const [width, height] of [
      [Number(columns), Number(rows)],
      [200, 60],
    ] as const) {
      session.resize(width, height);
      await session.waitFor(
        (screen) =>
          screen.split('*').length === 36 && screen.split('\n')[height - 1]?.includes('q quit'),
      );
    }
    expect(await flipsAfterQuit(session, home)).toEqual([0]);
  },
);

test('emoji, CJK and combining accents keep the grid aligned, and escape codes stay out', async () => {
  const deck = writeIn(
    newHome(),
    'list.csv',
    '🐶,⚠️\n日本,q\u0301q\u0301\n👩‍👩‍👧,\x1b]0;owned\x07\x1b[41mred\nx,y',
  );
  const session = await memoryOnTerminal(
    ['--deck', deck, '--size', '2x4', '--players', '\x1b[41mAnn', '--debug'],
    {},
    /red/,
  );
  await session.press('\r', 'q quit');
  const columnsOf = (...texts: string[]) =>
    new Set(texts.flatMap((text) => session.find(text)).map(({ x }) => x));
  expect(columnsOf('│', '█')).toEqual(columnsOf('╭', '╮'));
  expect(session.output).not.toMatch(/owned|\[41m/);
});

test('NO_COLOR writes no colour, and --ascii nothing but ASCII', async () => {
  const session = await memoryOnTerminal('--ascii --deck food --size 1x2 --reveal 0', {
    env: { NO_COLOR: '1' },
  });
  await session.press(' l ', 'Play again?');
  expect(session.output).not.toMatch(/[^\0-\x7f]|[34]8;5;/);
});

test('a replay is stepped through on the full screen', async () => {
  const session = await memoryOnTerminal('replay test/fixtures/game-v1.json');
  await session.press(keys.right.repeat(7) + keys.left, 'Slip');
  session.pty.write('q');
  expect([await session.exited, session.modes]).toEqual([0, asFound]);
});

test('Thai and Hindi words keep every letter', async () => {
  const session = await memoryOnTerminal(
    '--deck test/fixtures/lists/thai-hindi.csv --columns 1,2 --no-header --debug',
  );
  for (const word of ['น้ำ', 'ทำงาน', 'विद्यालय', 'प्यार']) expect(session.screen).toContain(word);
});

test('a terminal with no second screen is left clean', async () => {
  const session = await memoryOnTerminal('--players 2');
  await session.press(` ${keys.ctrlC}`, 'memory resume');
  const cells = await cellsAfter(session.output.replace(/\x1b\[\?1049./g, ''), {
    columns: 80,
    rows: 24,
  });
  expect(cells.slice(1).join()).not.toMatch(/[*╭]/);
});
