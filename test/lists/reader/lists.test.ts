import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readDeck } from '../../../src/lists/reader/read.js';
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

describe.each(lists.filter(([, { pairs }]) => pairs))('%s', (name, { pairs }) => {
  test('gives the pairs that were meant, or a doubt that leads to them', async () => {
    const reading = await readDeck(fixture(name));
    const shown = doubted.includes(name) ? readingsOf(reading) : [reading];
    expect(shown.map((one) => one.pairs)).toContainEqual(pairs);
  });

  test('gives them by an example', async () => {
    const example = pairs!.at(-1)!.join(' = ');
    const { pairs: found } = await readDeck(fixture(name), { example });
    expect(found).toContainEqual(pairs!.at(-1));
  });

  test('gives the same pairs and no doubt with its own choices as options', async () => {
    const reading = await readDeck(fixture(name));
    const again = await readDeck(fixture(name), reading.options);
    expect(again).toMatchObject({ pairs: reading.pairs, doubts: [] });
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
