import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Copy } from '../../src/pictures/copies.js';
import { createAutosave, type SaveFile } from '../../src/saves/autosave.js';
import { newHome, writeIn } from '../support/home.js';
import { photoFolder, plainPicture, testCopies } from '../support/photos.js';

const never = new AbortController().signal;
const redPicture = async () => join(await photoFolder('red'), 'red.jpg');

test('a copy is shown once it is held, and written only when it is stored, once', async () => {
  const home = newHome();
  const autosave = createAutosave(home, expect.unreachable);
  const save = vi.fn<SaveFile>();
  const { copies } = testCopies(home, save);
  const copy = (await copies.copyOf(await redPicture(), never)) as Copy;
  copies.store(copy.picture);
  expect(await copies.read(copy.picture)).toBeUndefined();
  copies.hold(copy);
  expect(await copies.read(copy.picture)).toMatchObject({ width: 60, height: 40 });
  expect(save).not.toHaveBeenCalled();

  copies.store(copy.picture);
  copies.store(copy.picture);
  expect(copies.hasUnwritten()).toBe(true);
  autosave.saveFile(...save.mock.calls[0]!);
  await autosave.flush();
  copies.store(copy.picture);
  expect([copies.hasUnwritten(), save.mock.calls.length]).toEqual([false, 1]);
  expect(readdirSync(join(home, 'pictures'))).toEqual([
    expect.stringMatching(/^[\da-f]{32}\.webp$/),
  ]);
});

test('a stored copy spares the decoding, unless it is damaged or gone', async () => {
  const home = newHome();
  const path = await redPicture();
  const { copies, decode } = testCopies(home);
  const copy = (await copies.copyOf(path, never)) as Copy;
  const stored = writeIn(home, `pictures/${copy.picture}.webp`, copy.bytes);
  expect([await copies.copyOf(path, never), decode.mock.calls.length]).toEqual([copy, 1]);
  truncateSync(stored, 20);
  expect([await copies.copyOf(path, never), decode.mock.calls.length]).toEqual([copy, 2]);
  rmSync(stored);
  expect(await copies.read(copy.picture)).toBeUndefined();
});

test("a HEIC file's copy is not looked for where one with dull colours may be", async () => {
  const plainId = (path: string) =>
    createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 32);
  const hasPlainId = async (path: string) =>
    ((await testCopies().copies.copyOf(path, never)) as Copy).picture === plainId(path);
  expect([
    await hasPlainId(await redPicture()),
    await hasPlainId('test/fixtures/sideways.heic'),
  ]).toEqual([true, false]);
});

test.each([
  ['tooSlow', 1],
  ['outOfMemory', 2],
] as const)(
  'a picture that was %s is decoded %i times when it is asked for twice',
  async (fault, times) => {
    const { copies, decode } = testCopies();
    const path = await redPicture();
    decode.mockResolvedValue(fault);
    expect([await copies.copyOf(path, never), await copies.copyOf(path, never)]).toEqual([
      fault,
      fault,
    ]);
    expect(decode).toHaveBeenCalledTimes(times);
  },
);

test.each([
  ['caf\ufffd.jpg', 'oddName'],
  ['gone.jpg', 'unreadable'],
  ['.', 'unreadable'],
])('%s is named with its cause', async (name, fault) => {
  expect(await testCopies().copies.copyOf(join(newHome(), name), never)).toBe(fault);
});

test('a file that is not read to its end is not called unreadable', async () => {
  await expect(testCopies().copies.copyOf(await redPicture(), AbortSignal.abort())).rejects.toThrow(
    'aborted',
  );
});

test('a file past the limit is refused unread', async () => {
  const path = writeIn(newHome(), 'a.jpg', '');
  truncateSync(path, 50_000_001);
  expect(await testCopies().copies.copyOf(path, never)).toBe('tooManyBytes');
});

test('a copy that something else has made large is not decoded', async () => {
  const home = newHome();
  writeIn(home, 'pictures/large.webp', await plainPicture('red', 641, 640).webp().toBuffer());
  expect(await testCopies(home).copies.read('large')).toBeUndefined();
});
