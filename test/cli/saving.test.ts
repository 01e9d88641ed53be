import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chunks, range } from '../../src/arrays.js';
import { seededRandom } from '../../src/engine/random.js';
import { readRecordFile } from '../../src/saves/game-files.js';
import {
  memory,
  memoryOnTerminal,
  onTerminal,
  pairsOfGame,
  spawnMemory,
} from '../support/command.js';
import { dealt, recordOf, turning } from '../support/games.js';
import { newHome, savedFiles, saveIn, writeIn } from '../support/home.js';
import { memoryBin } from '../support/pty.js';
import { isLongRun, posixTest } from '../support/runs.js';

const kills = isLongRun ? 200 : 20;
const game = '--seed faults --players Ann';
const flipsSaved = (home: string) =>
  savedFiles(home).map(
    (path) => readRecordFile(path).record.actions.filter(({ type }) => type === 'flip').length,
  );
const flipsShown = (stdout: string) => stdout.match(/^Row \d+, column/gm)?.length ?? 0;

test(
  `killed at ${kills} random moments, every record opens and at most the last flip is missing`,
  { timeout: 300_000 },
  async () => {
    const lines = (await pairsOfGame(game)).flat();
    const random = seededRandom('kill');
    async function killAfter(flips: number) {
      const home = newHome();
      const { child, done, printed } = spawnMemory(`${game} --screen-reader`, {
        MEMORY_HOME: home,
      });
      child.stdin.write(`${lines.join('\n')}\n`);
      // The game plays on while the signal is on its way, so it lands anywhere in a save.
      await printed((stdout) => flipsShown(stdout) >= flips);
      child.kill('SIGKILL');
      const { stdout } = await done;
      expect(Math.max(0, ...flipsSaved(home))).toBeGreaterThanOrEqual(flipsShown(stdout) - 1);
    }
    for (const batch of chunks(
      range(kills).map(() => 1 + random(lines.length)),
      4,
    )) {
      await Promise.all(batch.map(killAfter));
    }
  },
);

posixTest('a signal during the last save does not lose it', async () => {
  const env = { MEMORY_HOME: newHome() };
  for (const signal of range(6).map((run) => (run % 2 ? 'SIGINT' : 'SIGTERM'))) {
    const { child, done, printed } = spawnMemory('--size 1x2 --players 1', env);
    child.stdin.write('1 1\n1 2\n');
    await printed((stdout) => stdout.includes('Play again'));
    child.kill(signal);
    expect(await done).toMatchObject({ stderr: '', status: signal === 'SIGINT' ? 0 : 143 });
  }
  expect(JSON.parse((await memory('stats --json', [], env)).stdout).games).toBe(6);
});

test('twelve games at once in one folder all count', async () => {
  const env = { MEMORY_HOME: newHome() };
  const lines = (await pairsOfGame(game)).flat();
  const runs = await Promise.all(range(12).map(() => memory(game, lines, env)));
  expect(runs.map(({ stderr }) => stderr).join('')).toBe('');
  expect(JSON.parse((await memory('stats --json', [], env)).stdout).games).toBe(12);
});

test('a game that is being resumed cannot be resumed again until that window is gone', async () => {
  const env = { MEMORY_HOME: newHome() };
  const [first = '', ...rest] = (await pairsOfGame(game)).flat();
  await memory(game, [first], env);
  const holder = spawnMemory('resume', env);
  await holder.printed((stdout) => stdout.includes('second card'));
  expect(await memory('resume', rest, env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another window'),
  });
  holder.child.kill('SIGKILL');
  await holder.done;
  expect((await memory('resume', rest, env)).stdout).toContain('Cleared in 8 tries.');
  expect(flipsSaved(env.MEMORY_HOME)).toEqual([16]);
});

posixTest(
  'a full-screen game killed in mid-reveal resumes there, in either front end',
  async () => {
    const env = { MEMORY_HOME: newHome() };
    const [[one], [other]] = (await pairsOfGame(game)) as [string[], string[]];
    const first = await memoryOnTerminal(`${game} --reveal key`, { env });
    await first.press(`${one}\r${other}\r`, 'No match.');
    await expect.poll(() => flipsSaved(env.MEMORY_HOME), { timeout: 20_000 }).toEqual([2]);
    await first.kill();
    const second = await memoryOnTerminal('', { env }, /Resume +classic 4x4, 1 try in/);
    await second.press('\r', 'No match.');
    await second.kill('SIGTERM');
    expect((await memory('resume --screen-reader', [], env)).stdout).toMatch(
      /: 1\. Row \d, column \d: 2\. No match\./,
    );
  },
);

test('where the folder cannot be written, the game says so once and plays on', async () => {
  const env = { MEMORY_HOME: writeIn(newHome(), 'a-file', '') };
  const { stdout, stderr, status } = await memory(game, (await pairsOfGame(game)).flat(), env);
  expect(stderr).toMatch(/^Cannot save: [^\n]+\n$/);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Cleared in 8 tries.')]);
});

posixTest(
  'where the disk fills, the last whole save is kept, and the game says so once and plays on',
  async () => {
    const home = newHome();
    // A limit on file size cuts a write short just as a full disk does, and needs no privileges.
    const command = [
      '-c',
      'ulimit -f 1; exec "$@"',
      'bash',
      process.execPath,
      memoryBin,
      ...`${game} --screen-reader`.split(' '),
    ];
    const session = onTerminal('bash', command, { env: { MEMORY_HOME: home }, columns: 200 });
    await session.press(`${(await pairsOfGame(game)).flat().join('\r')}\r`, 'Cleared in 8 tries.');
    expect(session.history.match(/Cannot save/g)).toHaveLength(1);
    expect(flipsSaved(home)).toEqual([expect.toSatisfy((flips) => flips > 0 && flips < 16)]);
  },
);

test.skipIf(process.platform === 'win32')('a full disk leaves a typed list as it was', async () => {
  const home = newHome();
  const lines = range(45).map((number) => `the word ${number}\tle mot ${number}\n`);
  const path = writeIn(home, 'lists/week.txt', lines.join(''));
  const command = ['-c', 'ulimit -f 1; exec "$@"', 'bash', process.execPath, memoryBin, '--plain'];
  const session = onTerminal('bash', command, { env: { MEMORY_HOME: home }, columns: 200 });
  await session.press('7\r1\r7\r', 'One pair a line');
  await session.press(`${'long '.repeat(12)}- ${'longue '.repeat(9)}\r`, 'file size limit');
  expect(readFileSync(path, 'utf8')).toBe(lines.join(''));
  expect(readdirSync(join(home, 'lists'))).toEqual(['week.txt']);
});

test('settings from a newer version are named and never overwritten', async () => {
  const home = newHome();
  const newer = '{"format":"memory-settings","version":99}';
  const path = writeIn(home, 'settings.json', newer);
  const { stderr, status } = await memory(game, ['1 1'], { MEMORY_HOME: home });
  expect([status, stderr]).toEqual([0, expect.stringContaining(`${path}: a newer version`)]);
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

test.skipIf(process.platform === 'win32')(
  'a run closes what an earlier release left open',
  async () => {
    const home = newHome();
    const path = saveIn(home, recordOf(dealt('1 1'), turning(0, 1)));
    chmodSync(path, 0o644);
    await memory('stats', [], { MEMORY_HOME: home });
    expect(statSync(path).mode & 0o777).toBe(0o600);
  },
);
