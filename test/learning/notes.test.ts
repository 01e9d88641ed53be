import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createWordNotes } from '../../src/learning/notes.js';
import { createAutosave } from '../../src/saves/autosave.js';
import { newHome, writeIn } from '../support/home.js';

const note = (time: number) =>
  ({ person: 'Ann', list: 'a.csv', pair: ['été', 'summer'], time, says: 'right' }) as const;

function openRun(home: string, id: string) {
  const told: string[] = [];
  const autosave = createAutosave(home, expect.unreachable);
  const notes = createWordNotes(
    home,
    () => id,
    (notice) => told.push(notice),
    autosave.saveFile,
  );
  return { notes, told, leave: () => autosave.flush() };
}

test("two windows keep each other's answers, and they are read back by their times", async () => {
  const home = newHome();
  const runs = [openRun(home, 'a'), openRun(home, 'b')] as const;
  [1, 2, 3].forEach((time) => runs[(time + 1) % 2]!.notes.add(note(time)));
  expect(runs[0].notes.all()).toEqual([1, 3].map(note));
  await Promise.all(runs.map(({ leave }) => leave()));
  expect(readdirSync(join(home, 'words'))).toEqual(['a.json', 'b.json']);
  expect(openRun(home, 'c').notes.all()).toEqual([1, 2, 3].map(note));
});

test('a file that cannot be used is named and passed over, and other files are ignored', () => {
  const home = newHome();
  writeIn(home, 'words/a.json', '[]');
  writeIn(home, 'words/a.json.tmp-1', '[]');
  const { notes, told } = openRun(home, 'b');
  expect([notes.all(), told]).toEqual([
    [],
    [expect.stringContaining('a.json: it is not a file of answers')],
  ]);
});
