import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readRecordFile } from '../../src/saves/game-files.js';
import { memory, memoryOnTerminal, onTerminal } from '../support/command.js';
import { newHome, savedFiles, writeIn } from '../support/home.js';
import { keys, memoryBin } from '../support/pty.js';
import { posixTest } from '../support/runs.js';

const shell = (env = {}) => onTerminal('bash', ['--norc'], { env: { PS1: '$ ', ...env } });
const command = `"${process.execPath}" "${memoryBin}"`;

posixTest('when its terminal is closed, a game is saved and then dies by the hang-up', async () => {
  const env = { MEMORY_HOME: newHome() };
  const session = await memoryOnTerminal('--players 1', { env });
  await session.press(' ', 'second card');
  (session.pty as unknown as { destroy(): void }).destroy();
  expect(await session.exited).toBe(-1);
  expect((await memory('resume', [], env)).stdout).toContain('second card');
});

posixTest.each(['', 'bg; wait; '])('after Ctrl-Z, %skill ends it, saved', async (first) => {
  const env = { MEMORY_HOME: newHome() };
  const session = shell(env);
  await session.press(`${command} --players 1\r`, 'q quit');
  await session.press(` ${keys.ctrlZ}`, 'Stopped');
  await session.press(
    `${first}p=$(jobs -p); kill %1; while kill -0 $p; do :; done; echo gone$?\r`,
    'gone0',
  );
  expect(savedFiles(env.MEMORY_HOME)).toHaveLength(1);
});

posixTest(
  'a list from a pipe is played but not remembered, and a pipe in its place is refused',
  async () => {
    const env = { MEMORY_HOME: newHome() };
    const path = writeIn(newHome(), 'list.csv', 'chat,cat\nchien,dog');
    await memory(['--deck', path], [], env);
    const piped = shell(env);
    await piped.press(
      `cat ${path} | ${command} --deck /dev/stdin; echo status$?\r`,
      /chien[^]*status0/,
    );
    rmSync(path);
    execFileSync('mkfifo', [path]);
    const session = await memoryOnTerminal('', { env, columns: 120 }, 'list.csv');
    await session.press('\r', 'it is not a regular file');
  },
);

test('with no home folder, MEMORY_HOME is enough, and its absence gets a sentence', async () => {
  const homeless = writeIn(
    newHome(),
    'homeless.cjs',
    `require('os').homedir = () => { throw new Error('no home'); };`,
  );
  const run = (env: Record<string, string>, ...args: string[]) =>
    spawnSync(process.execPath, ['-r', homeless, memoryBin, ...args], {
      env,
      input: '1 1\n',
      encoding: 'utf8',
    });
  expect(run({ MEMORY_HOME: newHome() })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('second card'),
  });
  expect(run({})).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^There is no home folder.*\n$/),
  });
  expect(run({}, 'deck', 'examples/french.csv').status).toBe(0);
});

posixTest('cards typed through a reveal in plain play do not spend the next try', async () => {
  const env = { MEMORY_HOME: newHome() };
  const session = await memoryOnTerminal(
    '--plain --players Ann,Ben --seed memory --reveal 0.5',
    { env },
    'first card',
  );
  await session.press('1 1\r1 2\r', 'No match.');
  for (let column = 0; !session.screen.includes('Wait a moment.'); column++) {
    expect(session.screen).not.toContain('second card');
    session.pty.write(`2 ${1 + (column % 4)}\r`);
    await setTimeout(150);
  }
  session.pty.write('q\r');
  await session.exited;
  expect(readRecordFile(savedFiles(env.MEMORY_HOME)[0]!).game.flips).toBe(2);
});
