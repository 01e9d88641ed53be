import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pairFrom } from '../../src/decks/own-deck.js';
import { learnersFrom } from '../../src/learning/learners.js';
import { createWordNotes } from '../../src/learning/notes.js';
import { wordsOf } from '../../src/learning/words.js';
import { Problem } from '../../src/problem.js';
import { createAutosave } from '../../src/saves/autosave.js';
import { newHome, writeIn } from '../support/home.js';

const note = (time: number) =>
  ({ person: 'Ann', list: 'a.csv', pair: ['été', 'summer'], time, says: 'recalled' }) as const;

function openRun(home: string, id: string) {
  const told: string[] = [];
  const autosave = createAutosave(home, expect.unreachable);
  const notes = createWordNotes(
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
  expect(runs[0].notes.all().notes).toEqual([1, 3].map(note));
  await Promise.all(runs.map(({ leave }) => leave()));
  expect(readdirSync(join(home, 'words'))).toEqual(['a.json', 'b.json']);
  expect(openRun(home, 'c').notes.all().notes).toEqual([1, 2, 3].map(note));
});

test('a file that cannot be used is named and passed over, and other files are ignored', () => {
  const home = newHome();
  writeIn(home, 'words/a.json', '[]');
  writeIn(home, 'words/a.json.tmp-1', '[]');
  const { notes, told } = openRun(home, 'b');
  expect([notes.all().notes, told]).toEqual([
    [],
    [expect.stringContaining('a.json: it is not a file of answers')],
  ]);
});

test('the last answer can be changed, and a hand-over is kept', async () => {
  const home = newHome();
  const { notes, leave } = openRun(home, 'a');
  notes.add(note(1));
  notes.add(note(2));
  notes.amend('missed');
  notes.handOver({ from: 'Player 1', to: 'Ann', time: 3 });
  await leave();
  expect(readFileSync(join(home, 'words/a.json'), 'utf8')).toBe(
    readFileSync('test/fixtures/words-v2.json', 'utf8'),
  );
  expect(openRun(home, 'b').notes.all()).toEqual(notes.all());
});

test('version 1 opens whole', () => {
  const home = newHome();
  writeIn(home, 'words/a.json', readFileSync('test/fixtures/words-v1.json'));
  expect(
    openRun(home, 'b')
      .notes.all()
      .notes.map(({ person, says }) => `${person} ${says}`),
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
  const ann = learnersFrom([], openRun(home, 'b').notes.all()).get('ann');
  expect(wordsOf(ann, 'a.csv', [pairFrom(note(0).pair)])[0]!.standing).toBe(standing);
});
