import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Problem } from '../../src/problem.js';
import { createAutosave } from '../../src/saves/autosave.js';
import { createNotices } from '../../src/system/notices.js';
import { dealt, recordOf, turning } from '../support/games.js';
import { newHome, savedFiles, writeIn } from '../support/home.js';

function autosaveIn(home = newHome()) {
  const told: string[] = [];
  return {
    home,
    told,
    autosave: createAutosave(home, (notice) => told.push((notice as Problem).message)),
  };
}

test('a game moves from the unfinished to the finished, and two games do not mix', async () => {
  const { home, autosave } = autosaveIn();
  const onWritten = vi.fn();
  const record = recordOf(dealt('1 1'), turning(0, 1), { id: 'a' });
  autosave.saveGame(record, false, onWritten);
  autosave.saveGame({ ...record, id: 'b' }, false, onWritten);
  await autosave.pending();
  autosave.saveGame(record, true, onWritten);
  autosave.saveGame({ ...record, id: 'c' }, true, onWritten);
  await autosave.flush();
  expect(savedFiles(home).sort()).toEqual(
    ['finished/a', 'finished/c', 'unfinished/b'].map((name) => join(home, `${name}.json`)),
  );
  expect([onWritten.mock.calls.flat(), autosave.pending()]).toEqual([
    Array(4).fill(true),
    undefined,
  ]);
});

test('of changes made at once only the last is written, and no contents leave a file alone', async () => {
  const { home, autosave, told } = autosaveIn();
  const path = join(home, 'new/folder/file');
  autosave.saveFile(path, expect.unreachable);
  autosave.saveFile(path, () => 'last');
  await autosave.flush();
  autosave.saveFile(path, () => undefined);
  await autosave.flush();
  expect([readFileSync(path, 'utf8'), told]).toEqual(['last', []]);
});

test('a failure is told once, holds up no flip, and is made good on leaving', async () => {
  const { home, autosave, told } = autosaveIn();
  const obstacle = writeIn(home, 'folder', '');
  const onWritten = vi.fn();
  autosave.saveFile(join(obstacle, 'a'), () => 'a', onWritten);
  await autosave.pending();
  autosave.saveFile(join(obstacle, 'b'), () => 'b');
  expect(autosave.pending()).toBeUndefined();
  await autosave.flush();
  expect(told).toEqual([expect.stringMatching(/^Cannot save: a file is in the way/)]);
  expect(onWritten).toHaveBeenLastCalledWith(false);

  rmSync(obstacle);
  await autosave.flush();
  expect(readdirSync(obstacle)).toEqual(['a', 'b']);
  const writes = onWritten.mock.calls.length;
  autosave.saveFile(join(obstacle, 'c'), () => 'c');
  expect(autosave.pending()).toBeDefined();
  await autosave.flush();
  expect(onWritten).toHaveBeenCalledTimes(writes);
});

test('a write that fails is not told of where a newer one of that file works', async () => {
  const { home, autosave, told } = autosaveIn();
  const path = join(home, 'file');
  autosave.saveFile(path, () => {
    autosave.saveFile(path, () => 'newer');
    throw new Error('busy');
  });
  await autosave.flush();
  expect([readFileSync(path, 'utf8'), told]).toEqual(['newer', []]);
});

test('a notice is told once, to whoever has the terminal', () => {
  const shell: string[] = [];
  const screen: string[] = [];
  const notices = createNotices((notice) => shell.push(notice));
  const stop = notices.divert((notice) => screen.push(notice));
  ['a', 'b', 'a'].forEach(notices.tell);
  notices.handBack(['b']);
  stop();
  notices.tell('c');
  expect([screen, shell, notices.told()].map(String)).toEqual(['a,b', 'b,c', 'a,b,c']);
});

test.each([
  ['ENOSPC', 'unsaved-full'],
  ['EACCES', 'unsaved'],
])('a write that fails with %s is told as %s', async (code, fault) => {
  const tell = vi.fn();
  const autosave = createAutosave(newHome(), tell);
  autosave.saveFile('file', () => {
    throw Object.assign(new Error(code), { code });
  });
  await autosave.flush();
  expect(tell.mock.calls).toMatchObject([[{ fault }]]);
});
