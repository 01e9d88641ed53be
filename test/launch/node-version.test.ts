import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nodeComplaint } from '../../src/launch/node-version.js';
import { spawnMemory } from '../support/command.js';
import { newHome, writeIn } from '../support/home.js';
import { memoryBin } from '../support/pty.js';

test.each(['20.19.0', '20.100.1', '22.2.0', '22.12.0', '23.0.0', '100.0.0-nightly1'])(
  'Node %s may run the game',
  (version) => expect(nodeComplaint(version)).toBeUndefined(),
);

test.each(['8.17.0', '18.20.5', '20.2.0', '20.18.3', '21.7.3', '21.19.0', '22.1.0'])(
  'Node %s may not',
  (version) => expect(nodeComplaint(version)).toContain(`This is Node ${version}.`),
);

test('an old Node gets the versions needed, and nothing else', async () => {
  const asNode18 = `
    Object.defineProperty(process.versions, 'node', { value: '18.20.5' });
    delete require('zlib').crc32;`;
  const { child, done } = spawnMemory('', {}, ['-r', writeIn(newHome(), 'old.cjs', asNode18)]);
  child.stdin.end();
  expect(await done).toEqual({
    status: 1,
    stdout: '',
    stderr: 'Memory needs Node 20.19 or a later 20, or Node 22.2 or later. This is Node 18.20.5.\n',
  });
});

test('the command has none of the syntax that Node 12 would stop at', () => {
  expect(readFileSync(memoryBin, 'utf8')).not.toMatch(/\?\.|\?\?|\|\|=|require\("node:/);
});
