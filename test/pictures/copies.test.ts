import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createPictureCopies } from '../../src/pictures/copies.js';
import { createAutosave } from '../../src/saves/autosave.js';
import { newHome, writeIn } from '../support/home.js';
import { photoFolder } from '../support/photos.js';

test('a copy can be shown before it is written, is written once, and then read from the disk', async () => {
  const home = newHome();
  const autosave = createAutosave(home, expect.unreachable);
  const save = vi.fn<typeof autosave.saveFile>();
  const copies = createPictureCopies(home, save);
  const path = join(await photoFolder('red'), 'red.jpg');
  const { picture } = (await copies.add(path)) as { picture: string };
  expect(await copies.read(picture)).toMatchObject({ width: 60, height: 40 });

  autosave.saveFile(...save.mock.calls[0]!);
  await autosave.flush();
  expect([await copies.add(path), save.mock.calls.length]).toEqual([{ picture }, 1]);
  expect(readdirSync(join(home, 'pictures'))).toEqual([
    expect.stringMatching(/^[\da-f]{32}\.webp$/),
  ]);
  rmSync(join(home, 'pictures'), { recursive: true });
  expect(await copies.read(picture)).toBeUndefined();
});

test('a file that is no picture gets no copy', async () => {
  const home = newHome();
  expect(
    await createPictureCopies(home, expect.unreachable).add(writeIn(home, 'a.jpg', 'text')),
  ).toBe('damaged');
});
