import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeLicences } from '../../scripts/licences.js';
import { newHome, writeIn } from '../support/home.js';

/** The notices for a bundle of one package, which has these files beside its manifest. */
function noticesFor(name: string, license: string, files: Record<string, string>) {
  const home = newHome();
  const folder = join(home, 'node_modules', name);
  writeIn(folder, 'package.json', JSON.stringify({ name, version: '1.0.0', license }));
  for (const [file, text] of Object.entries(files)) writeIn(folder, file, text);
  const input = join(folder, 'index.js').replaceAll('\\', '/');
  const path = join(home, 'notices.txt');
  writeLicences([{ inputs: { [input]: { bytes: 0, imports: [] } }, outputs: {} }], path);
  return readFileSync(path, 'utf8');
}

test("the built notices have yoga-layout's MIT licence, which its package leaves out", () => {
  const notices = readFileSync('dist/third-party-licences.txt', 'utf8').split(/^-{72}\n\n/m);
  const yoga = notices.find((notice) => notice.startsWith('yoga-layout '));
  expect(yoga).toContain('Permission is hereby granted, free of charge');
  const [copyright] = /Copyright.*/.exec(yoga!)!;
  expect(readFileSync('node_modules/yoga-layout/src/index.ts', 'utf8')).toContain(copyright);
});

test("a package's own licence is copied", () => {
  const notices = noticesFor('yoga-layout', 'MIT', { 'LICENCE.md': 'Its own terms.' });
  expect(notices).toContain('yoga-layout 1.0.0 (MIT)\n\nIts own terms.\n');
});

test.each([
  ['some-package', 'MIT', {}],
  ['some-package', 'MIT', { LICENSE: ' \n' }],
  ['yoga-layout', 'ISC', {}],
])('the build fails on %s under %s with the files %j', (name, license, files) => {
  expect(() => noticesFor(name, license, files)).toThrow(`${name} is bundled`);
});
