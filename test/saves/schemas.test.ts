import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseStored, refusalOf, type Refused, storedText } from '../../src/saves/schemas.js';

const expected = { format: 'test', version: 1, description: 'a test' };
const schema = v.object({ notes: v.record(v.string(), v.string()) });

const parsed = (fields: object) =>
  parseStored(JSON.stringify({ format: 'test', version: 1, ...fields }), expected, schema);

test('a newer file is not called damaged, since the remedy is another', () => {
  const faultOf = (fields: object) => refusalOf('a.json', parsed(fields) as Refused).fault;
  expect([faultOf({ version: 2 }), faultOf({ notes: 1 })]).toEqual(['newer', 'damaged']);
});

test('a damaged file names its wrong field briefly', () => {
  const { cause } = parsed({ notes: { ['x'.repeat(1000)]: 1 } }) as Refused;
  expect(cause).toMatch(/^it is damaged or was edited \(notes\.x{54} is not valid\)$/);
});

test('the largest board may have nothing but brackets on its cards', () => {
  const notes = { cards: '['.repeat(144 * 300), more: 'x'.repeat(1_000_000) };
  expect(parsed({ notes })).toMatchObject({ value: { notes } });
});

test("a text's limit is in characters, however they are stored", () => {
  expect(['🐶🐶🐶', 'abcd'].map((text) => v.is(storedText(3), text))).toEqual([true, false]);
});
