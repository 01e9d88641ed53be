import { expect, test } from 'vitest';
import { colourDepth, localeLanguage, needsAscii } from '../../src/cli/display.js';
import { safeJson } from '../../src/text/safe-text.js';
import { memory, memoryOnTerminal } from '../support/command.js';
import { dealt, recordOf, turning } from '../support/games.js';
import { newHome, saveIn } from '../support/home.js';
import { isWindows } from '../support/runs.js';

test.each([
  [{ TERM: 'linux' }, true],
  [{ TERM: 'vt100' }, true],
  [{ LANG: 'de_DE.ISO-8859-15@euro' }, true],
  [{ LANG: 'de_DE.ISO-8859-1', LC_ALL: 'en_US.utf8' }, false],
  [{ TERM: 'xterm', LANG: 'C' }, false],
  [{}, false],
])('%j needs ASCII: %s', (env, expected) => {
  expect(needsAscii(env)).toBe(expected);
});

test.each([
  [{ FORCE_COLOR: 'false' }, 'none'],
  [{ FORCE_COLOR: '0', COLORTERM: 'truecolor' }, 'none'],
  [{ NODE_DISABLE_COLORS: '1' }, 'none'],
  [{ NO_COLOR: '1', FORCE_COLOR: '3' }, 'none'],
  [{ TERM: 'vt100' }, 'none'],
  // Every console of Windows 10 and later has true colour.
  [{ TERM: 'foot', CI: 'true', NO_COLOR: '' }, isWindows ? 'true' : 'table'],
  [{ TERM: 'tmux-256color', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'screen', TMUX: '/tmp/tmux', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor' }, isWindows ? 'true' : 'table'],
  [{ TERM: 'xterm', STY: '7.pts-0', COLORTERM: 'truecolor' }, isWindows ? 'true' : 'table'],
])('%j has the colours %s', (env, expected) => {
  expect(colourDepth(env)).toBe(expected);
});

test.each([
  [{ LANG: 'ca_ES.UTF-8', LANGUAGE: 'ca:es' }, 'es'],
  [{ LANG: 'de_DE.UTF-8', LANGUAGE: 'en_GB:de' }, 'en'],
  [{ LANG: 'de_DE.UTF-8', LANGUAGE: 'nds' }, 'de'],
  [{ LANG: 'de_DE.UTF-8', LC_MESSAGES: 'fr_CH.UTF-8' }, 'fr'],
  [{ LC_ALL: 'C.UTF-8', LANGUAGE: 'es' }, undefined],
])('%j speaks %s', (env, expected) => {
  expect(localeLanguage(env)).toBe(expected);
});

test('the Linux console gets ASCII by itself, unless --unicode is given; DEV=true changes nothing', async () => {
  const env = { TERM: 'linux', DEV: 'true' };
  expect((await memoryOnTerminal('--deck animals', { env })).output).not.toMatch(/[^\0-\x7f]/);
  expect((await memoryOnTerminal('--deck animals --unicode', { env })).screen).toContain('▄');
});

test('the locale chooses on a terminal, the flag overrules it, and a pipe stays English', async () => {
  const env = { LANG: 'es_MX.UTF-8' };
  await memoryOnTerminal('', { env }, 'Reto del día');
  await memoryOnTerminal('--lang fr', { env }, 'Défi du jour');
  expect((await memory('', [], env)).stdout).toContain('Player 1, pick');
});

test('a pipe is given the name that a person sees for a computer', async () => {
  expect((await memory('--players bot:easy,Ann')).stdout).toContain('Easy robot is playing.');
});

test('a game is dated by the local day', async () => {
  const home = newHome();
  const startedAt = Date.parse('2026-01-14T22:46-08:00');
  saveIn(home, recordOf(dealt('1 1', { players: 'Ann' }), turning(0, 1), { startedAt }));
  const env = { MEMORY_HOME: home, TZ: 'America/Los_Angeles' };
  expect((await memory('stats', [], env)).stdout).toContain('14 Jan 2026');
  expect((await memory('replay', [], env)).stdout).toContain('2026-01-14');
});

test('a game saved in one language is played on and replayed in others, with the same JSON', async () => {
  const env = { MEMORY_HOME: newHome() };
  const { stdout } = await memory(
    '--lang de --screen-reader --size 1x2 --deck food --seed x',
    ['Reihe 1 Spalte 1', 'uebrig', 'column 2 row 1', 'ja', 'Ende'],
    env,
  );
  expect(stdout).toMatch(
    /Reihe 1: Spalte 2\.[^]*Spieler 1 gewinnt mit 1 Paar\.[^]*Spieler 2 ist dran/,
  );
  expect((await memory('replay --lang fr', [], env)).stdout).toContain(
    'Joueur 1 gagne avec 1 paire.',
  );
  expect((await memory('stats --json --lang es', [], env)).stdout).toBe(
    (await memory('stats --json', [], env)).stdout,
  );
});

test("PowerShell's spaces for commas are understood, and one name with a space gets a hint", async () => {
  expect(await memory(['--players', 'Ann bot:easy', '--assist', 'Ann bot:easy'])).toMatchObject({
    stderr: '',
    stdout: expect.stringContaining('Ann and Easy robot get help.'),
  });
  expect(await memory(['--players', 'Ann Marie'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('"Ann Marie" is one player'),
  });
});

test('JSON escapes whatever a terminal would obey', () => {
  const text = 'a\x9b\u202e\u2028\x7fé';
  expect(safeJson([text])).toBe('["a\\u009b\\u202e\\u2028\\u007fé"]');
});
