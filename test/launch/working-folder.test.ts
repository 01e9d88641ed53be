import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onTerminal } from '../support/command.js';
import { newHome, writeIn } from '../support/home.js';
import { keys, memoryBin } from '../support/pty.js';
import { needs } from '../support/runs.js';

/** Arguments for `sh`, which deletes the folder that it is in and then becomes the game. */
function fromDeletedFolder(...args: string[]) {
  needs('deleted working folder');
  const script = 'cd "$0" && rmdir "$0" && exec "$@"';
  return ['-c', script, newHome(), process.execPath, memoryBin, ...args];
}

function run(args: string[], HOME: string) {
  const env = { PATH: process.env.PATH, HOME, MEMORY_HOME: newHome() };
  return spawnSync('sh', args, { env, input: '1 1\n', encoding: 'utf8' });
}

test('from a deleted folder the menu opens, and the browser starts at home', async () => {
  const HOME = newHome();
  writeIn(HOME, 'at-home.csv', 'chat,cat\nchien,dog');
  const session = onTerminal('sh', fromDeletedFolder(), { env: { HOME } });
  await session.waitFor('q quit');
  const click = (text: string) => keys.click(session.find(text)[0]!.x, session.find(text)[0]!.y);
  await session.press(click('Word lists'), 'Look for a file');
  await session.press(click('Look for a file'), 'at-home.csv');
  await session.press(keys.enter, 'chien = dog');
});

test('a relative path then starts from home, and the game says so', () => {
  const home = realpathSync(newHome());
  writeIn(home, 'words.csv', 'chat,cat\nchien,dog');
  expect(run(fromDeletedFolder('deck', 'words.csv'), home)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 pairs'),
    stderr: `The working folder is gone, so paths start from ${home} instead.\n`,
  });
});

test('with no home folder either, the game is played from the root', () => {
  expect(run(fromDeletedFolder(), join(newHome(), 'missing'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('second card'),
    stderr: 'The working folder is gone, so paths start from / instead.\n',
  });
});
