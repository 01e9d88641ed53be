import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import type { Reading } from '../../../src/lists/reader/reading.js';
import { readingsOf } from '../../../src/lists/word-list.js';

type Meant = { pairs?: string[][]; orDoubt?: string; refused?: string };

const fixture = (name: string) => readFileSync(`test/fixtures/lists/${name}`);
const lists = Object.entries(JSON.parse(`${fixture('expected.json')}`) as Record<string, Meant>);
const doubted = [
  'short-header.csv',
  'first-row-is-a-pair.csv',
  'starts-with-week.csv',
  'alternate-lines.txt',
  'question-answer.md',
];

const optionsOf = ({ separator, encoding, header, columns }: Reading): ReadingOptions => ({
  separator: separator ?? 'none',
  encoding,
  header: header !== null,
  columns: columns.join(),
});

describe.each(lists.filter(([, { pairs }]) => pairs))('%s', (name, { pairs }) => {
  test('gives the pairs that were meant, or a doubt that leads to them', async () => {
    const reading = await readDeck(fixture(name));
    const shown = doubted.includes(name) ? readingsOf(reading) : [reading];
    expect(shown.map((one) => one.pairs)).toContainEqual(pairs);
  });

  test('gives the same pairs and no doubt with its own choices as options', async () => {
    const reading = await readDeck(fixture(name));
    const again = await readDeck(fixture(name), optionsOf(reading));
    expect(again).toMatchObject({ pairs: reading.pairs, doubts: [], choices: reading.choices });
  });

  test('can be read with each separator that its preview offers', async () => {
    const { choices, separator, encoding } = await readDeck(fixture(name));
    expect(choices.encodings).toContain(encoding);
    expect(choices.separators).toContain(separator ?? 'none');
    for (const offered of choices.separators) {
      const reading = await readDeck(fixture(name), { separator: offered });
      expect(reading.separator ?? 'none').toBe(offered);
    }
  });
});

test('a row with more cells than the rest raises a doubt', async () => {
  const { doubts } = await readDeck(
    Buffer.from('chat,cat\nmaison,f,house\nchien,dog\nlit,bed\nmer,sea'),
  );
  expect(doubts).toMatchObject([
    { message: expect.stringContaining('line 2'), flag: '--columns 1,last' },
  ]);
});

test('a list of pictures is refused as one', async () => {
  await expect(readDeck(fixture('image-fronts.txt'))).rejects.toThrow('its fronts are pictures');
});
