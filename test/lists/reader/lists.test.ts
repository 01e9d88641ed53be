import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import type { DoubtKind, Reading } from '../../../src/lists/reader/reading.js';

type Meant = { pairs?: string[][]; orDoubt?: string; refused?: string };

const fixture = (name: string) => readFileSync(`test/fixtures/lists/${name}`);
const lists = Object.entries(JSON.parse(`${fixture('expected.json')}`) as Record<string, Meant>);
const doubted: Record<string, [DoubtKind, ReadingOptions]> = {
  'short-header.csv': ['header', { header: true }],
  'first-row-is-a-pair.csv': ['header', { header: false }],
  'starts-with-week.csv': ['header', { header: false }],
  'alternate-lines.txt': ['bare-list', { separator: 'line' }],
  'question-answer.md': ['bare-list', { separator: 'line' }],
};

const optionsOf = ({ separator, encoding, header, columns }: Reading): ReadingOptions => ({
  separator: separator ?? 'none',
  encoding,
  header: header !== null,
  columns: columns.join(),
});

describe.each(lists.filter(([, { pairs }]) => pairs))('%s', (name, { pairs }) => {
  test('gives the pairs that were meant, or a doubt that leads to them', async () => {
    const reading = await readDeck(fixture(name));
    const [kind, options] = doubted[name] ?? [];
    const isDoubted = reading.doubts.some((doubt) => doubt.kind === kind);
    expect((isDoubted ? await readDeck(fixture(name), options) : reading).pairs).toEqual(pairs);
  });

  test('gives the same pairs and no doubt with its own choices as options', async () => {
    const reading = await readDeck(fixture(name));
    const again = await readDeck(fixture(name), optionsOf(reading));
    expect(again).toMatchObject({ pairs: reading.pairs, doubts: [], preview: reading.preview });
  });

  test('can be read with each separator that its preview offers', async () => {
    const { preview, separator, encoding } = await readDeck(fixture(name));
    expect(preview.encodings).toContain(encoding);
    expect(preview.separators).toContain(separator ?? 'none');
    for (const offered of preview.separators) {
      const reading = await readDeck(fixture(name), { separator: offered });
      expect(reading.separator ?? 'none').toBe(offered);
    }
  });
});

test('a row with more cells than the rest raises a doubt', async () => {
  expect((await readDeck(fixture('unquoted-commas.csv'))).doubts).toMatchObject([
    { kind: 'uneven', message: expect.stringContaining('line 3') },
  ]);
});

test('a list of pictures is refused as one', async () => {
  await expect(readDeck(fixture('image-fronts.txt'))).rejects.toThrow('its fronts are pictures');
});
