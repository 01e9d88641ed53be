import { expect, test } from 'vitest';
import { withoutNoteMarks } from '../../../src/lists/reader/note-marks.js';

test.each([
  ['---\ntag: french\n\ntopic: beds\n---', 5],
  ['TARGET DECK: French words', 1],
  ['FILE TAGS\nfrench words', 2],
  ['<!-- to check -->  ', 1],
  ['#flashcard', 1],
  ['#flashcards/french/nouns #week-1 #a ', 1],
])('%j holds no card, and the lines after it keep their numbers', (marks, lines) => {
  expect(withoutNoteMarks(`${marks}\nlit: bed`).text).toBe(`${'\n'.repeat(lines)}lit: bed`);
});

test('a line that was emptied is reported', () => {
  expect(withoutNoteMarks('lit::bed\n#card').skipped).toEqual([
    { line: 2, kind: 'not-a-card', reason: "a note's settings or comment" },
  ]);
});

test.each([
  'cible::TARGET DECK: a label',
  '<!-- a --> comment::remarque',
  'carte::#card is its tag',
  '#cardinal',
  '#card means::carte',
  'carte::a #card of mine',
  'a:::b',
])('%j is left as it is', (note) => {
  expect(withoutNoteMarks(note)).toEqual({ text: note, skipped: [] });
});

test.each([
  ['lit::bed<!--ID: 12-->', 'lit::bed'],
  ['lit::bed #card', 'lit::bed'],
  ['lit::bed #flashcard  ', 'lit::bed  '],
  ['lit::bed\nmer:::sea', 'lit::bed\nmer::sea'],
])('the card %j is %j', (note, text) => {
  expect(withoutNoteMarks(note).text).toBe(text);
});
