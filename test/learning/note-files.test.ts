import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { createNoteFiles } from '../../src/learning/note-files.js';
import { scheduleOf } from '../../src/learning/schedule.js';
import { Problem } from '../../src/problem.js';
import { createAutosave } from '../../src/saves/autosave.js';
import { newHome, writeIn } from '../support/home.js';
import { annsWords } from '../support/learners.js';

const note = (time: number) =>
  ({ person: 'Ann', list: 'a.csv', pair: ['été', 'summer'], time, says: 'recalled' }) as const;

function openRun(home: string, id: string) {
  const told: string[] = [];
  const autosave = createAutosave(home, expect.unreachable);
  const notes = createNoteFiles(
    home,
    () => id,
    (notice) => told.push((notice as Problem).message),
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

test('the last answer can be changed, and a hand-over is kept', async () => {
  const home = newHome();
  const { notes, leave } = openRun(home, 'a');
  notes.add(note(1));
  notes.add({ ...note(0), folder: '/lists', side: 1 });
  notes.amend('missed');
  notes.handOver({ from: 'Player 1', to: 'Ann', time: 3 });
  await leave();
  expect(readFileSync(join(home, 'words/a.json'), 'utf8')).toBe(
    readFileSync('test/fixtures/words-v3.json', 'utf8'),
  );
  const later = openRun(home, 'b').notes;
  expect([later.all(), later.handOvers()]).toEqual([notes.all(), notes.handOvers()]);
});

test('a long run goes on in further files, and none of its notes is lost', async () => {
  const home = newHome();
  let files = 0;
  const autosave = createAutosave(home, expect.unreachable);
  const notes = createNoteFiles(home, () => `${files++}`, expect.unreachable, autosave.saveFile);
  range(1001).forEach((time) => notes.add(note(time)));
  await autosave.flush();
  expect(readdirSync(join(home, 'words'))).toHaveLength(3);
  expect(openRun(home, 'b').notes.all()).toEqual(range(1001).map(note));
});

test.each([
  { time: 9_000_000_000_000_000 },
  { time: -1 },
  { time: 1.5 },
  { time: '1' },
  { order: -1 },
  { side: 2 },
  { says: 'played' },
  { person: '' },
  { list: 7 },
  { pair: ['a'] },
  { pair: 'ab' },
  { pair: ['a', 'x'.repeat(301)] },
])('a note with %j has its file named and passed over', (fault) => {
  const home = newHome();
  const stored = { format: 'memory-words', version: 3, notes: [note(1), { ...note(2), ...fault }] };
  writeIn(home, 'words/a.json', JSON.stringify(stored));
  const { notes, told } = openRun(home, 'b');
  expect([notes.all(), told]).toEqual([[], [expect.stringMatching(/a\.json.*notes\.1 is not/)]]);
});

test("a note's text is made safe to show", () => {
  const home = newHome();
  const notes = [{ ...note(1), person: 'A\x1b[2Jnn', pair: ['été\x07', 'summer'] }];
  writeIn(home, 'words/a.json', JSON.stringify({ format: 'memory-words', version: 3, notes }));
  expect(openRun(home, 'b').notes.all()).toEqual([note(1)]);
});

test('version 2 opens whole, and its answers count in both directions', () => {
  const home = newHome();
  writeIn(home, 'words/a.json', readFileSync('test/fixtures/words-v2.json'));
  const { notes } = openRun(home, 'b');
  expect(notes.all()).toEqual([note(1), { ...note(2), says: 'missed' }]);
  expect(notes.handOvers()).toEqual([{ from: 'Player 1', to: 'Ann', time: 3 }]);
  const [word] = annsWords([note(1)], [note(1).pair]);
  expect([scheduleOf(word!, 0).dueDay, scheduleOf(word!, 1).dueDay]).toEqual([1, 1]);
});

test('version 1 opens whole', () => {
  const home = newHome();
  writeIn(home, 'words/a.json', readFileSync('test/fixtures/words-v1.json'));
  expect(
    openRun(home, 'b')
      .notes.all()
      .map(({ person, says }) => `${person} ${says}`),
  ).toEqual(['Ann repeated', 'Ann missed', 'Ben aside']);
});

test.each([
  ['right', 'learning'],
  ['right right', 'known'],
  ['right right right', 'known'],
  ['right wrong right', 'learning'],
  ['right right unsure', 'learning'],
  ['right right aside', 'aside'],
  ['wrong known', 'known'],
])("version 1's %s leaves a word %s", (said, standing) => {
  const home = newHome();
  const stored = said.split(' ').flatMap((says, time) => [
    { ...note(time), says },
    { ...note(time), person: 'Ben', says: 'wrong' },
  ]);
  writeIn(
    home,
    'words/a.json',
    JSON.stringify({ format: 'memory-words', version: 1, notes: stored }),
  );
  expect(annsWords(openRun(home, 'b').notes.all(), [note(0).pair])[0]!.standing).toBe(standing);
});
