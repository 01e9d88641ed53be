import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCodeCache, writeCodeCache } from '../../src/launch/code-cache.js';
import { newHome, writeIn } from '../support/home.js';

const source = Buffer.from('source');
const code = Buffer.from('compiled');

test('a cache is used only for the source that it was made from', () => {
  const paths = [join(newHome(), 'cache', 'cli')];
  expect(readCodeCache(paths, source)).toBeUndefined();
  writeCodeCache(paths, source, code);
  expect(readCodeCache(paths, source)).toEqual(code);
  expect(readCodeCache(paths, Buffer.from('Source'))).toBeUndefined();
});

test('a cache that is cut short or has any byte changed is not used', () => {
  const path = join(newHome(), 'cli');
  writeCodeCache([path], source, code);
  const whole = readFileSync(path);
  for (const [index, byte] of whole.entries()) {
    for (const damaged of [whole.subarray(0, index), whole.with(index, byte ^ 1)]) {
      writeFileSync(path, damaged);
      expect(readCodeCache([path], source)).toBeUndefined();
    }
  }
});

test('a folder that cannot be written is passed over for the next', () => {
  const paths = [join(writeIn(newHome(), 'a-file', ''), 'cli'), join(newHome(), 'cli')];
  writeCodeCache(paths, source, code);
  expect(readCodeCache(paths, source)).toEqual(code);
});
