import { expect, test } from 'vitest';
import { readDeck } from '../../../src/lists/reader/read.js';
import {
  type ReadingOptions,
  type RefusalKind,
  refusalOf,
} from '../../../src/lists/reader/reading.js';

test.each<[RefusalKind, string, ReadingOptions]>([
  ['format', '%PDF-1.7', {}],
  ['format', 'PK\x03\x04torn', {}],
  ['no-pairs', '', {}],
  ['no-pairs', 'Front,Back', {}],
  ['pictures', '#html:true\n<img src=a.png>\tcat', {}],
  ['option', 'chat,cat', { columns: '1,7' }],
  ['option', 'chat,cat', { sheet: '1' }],
  ['option', 'chat,cat', { encoding: 'morse' }],
  ['option', 'chat,cat', { separator: 'far too long for one' }],
])('a refusal is of the kind %s: %j %j', async (kind, file, options) => {
  expect(await readDeck(Buffer.from(file), options).catch(refusalOf)).toBe(kind);
});

test("a refusal is known by its property, even as another error's cause", () => {
  const fromAnotherBundle = Object.assign(new Error('no'), { refusal: 'too-large' });
  expect(refusalOf(fromAnotherBundle)).toBe('too-large');
  expect(refusalOf(new Error('Cannot use it', { cause: fromAnotherBundle }))).toBe('too-large');
  expect(refusalOf(new Error('other'))).toBeUndefined();
  expect(refusalOf(null)).toBeUndefined();
});
