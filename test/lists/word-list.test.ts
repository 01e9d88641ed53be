import { linkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import type { DeckChoice } from '../../src/decks/deck.js';
import type { TextPair } from '../../src/decks/own-deck.js';
import {
  accepted,
  asRemembered,
  openList,
  readingOptionsIn,
  wasAccepted,
} from '../../src/lists/remembered-lists.js';
import {
  doubtLines,
  isWordList,
  listDeck,
  lostLines,
  missingPictures,
  readingsOf,
  readList,
  readTypedLines,
  tellingPairs,
} from '../../src/lists/word-list.js';
import { defaultSettings } from '../../src/saves/settings.js';
import { newHome, writeIn } from '../support/home.js';

const threeColumns = 'chat,cat,Katze\nchien,dog,Hund\n';
const read = (text: string, deck = 'a.csv') => readList({ deck }, Buffer.from(text));

test('a list is told from other decks', async () => {
  expect([await read(threeColumns), listDeck('a', [])].map(isWordList)).toEqual([true, false]);
});

test('a doubt names its flag', async () => {
  const { reading } = await read('chat\t<b>cat</b>\nFurniture\nlit\tbed');
  expect(doubtLines(reading)).toEqual([
    'Lines without a tab were joined to the one above: 2. Try --separator unjoined',
  ]);
});

test('an empty line is no loss', async () => {
  const { reading } = await read('chat,cat\n\nchien,\nlit,bed');
  expect(lostLines(reading)).toMatchObject([{ line: 3 }]);
});

test('a file with no pairs is refused by its name, with a fault that can be translated', async () => {
  await expect(read('')).rejects.toMatchObject({
    message: expect.stringContaining('a.csv: it holds no cards'),
    fault: 'no-pairs',
  });
});

test('typed lines are read one by one', async () => {
  expect(await readTypedLines(['chat - cat', 'chat'])).toMatchObject([
    { pair: ['chat', 'cat'] },
    undefined,
  ]);
});

test('three readings are shown: the one in use, and the best of each doubt before any second', async () => {
  const { reading } = await read(
    'Saison,Season,Zeit,Tiempo\nchat,cat,Katze,gato\nlit,bed,Bett,cama',
  );
  expect(readingsOf(reading).map(({ options }) => options)).toEqual([
    {},
    { header: expect.any(Boolean) },
    { columns: '1,3' },
  ]);
});

test('a reading is shown by the pairs that most others lack, and then by its first', () => {
  const pairsOf = (fronts: string) => [...fronts].map((front): TextPair => [front, 'x']);
  const others = ['abc', 'abcd'].map((fronts) => ({ options: {}, pairs: pairsOf(fronts) }));
  const shown = tellingPairs(pairsOf('abcde'), others, 3);
  expect(shown.map(([front]) => front).join('')).toBe('eda');
});

test('pictures beside a list are dealt, and those that are not there are named', async () => {
  const folder = newHome();
  writeIn(folder, 'cat.png', '');
  const text = 'chat\t<img src="cat.png">\nchien\tdog.png\nlit\tbed <img class=a src="bed.png">';
  const list = await read(text, writeIn(folder, 'a.txt', text));
  expect([list.reading.pairs[0], list.folder?.path]).toEqual([['chat', 'cat.png'], folder]);
  expect(missingPictures(list)).toEqual(['dog.png', 'bed.png']);
  expect((await read(threeColumns, writeIn(folder, 'b.csv', ''))).folder).toBeUndefined();
  expect(list.folder?.isConfined).toBe(true);
});

test("a list is saved under its file's name, with its length", async () => {
  expect(await read(threeColumns, 'words/a.csv')).toMatchObject({
    name: 'a.csv',
    source: 'file',
    pairs: 2,
  });
});

test.runIf(process.platform === 'linux')('a file keeps the spelling of its first use', () => {
  const first = writeIn(newHome(), 'Words.csv', threeColumns);
  // A link stands in for a file system that ignores case.
  const second = first.replace('Words', 'words');
  linkSync(first, second);
  const settings = { ...defaultSettings, lists: [{ deck: first }] };
  expect(asRemembered(settings, second)).toBe(first);
  expect(asRemembered(settings, relative('.', first))).toBe(relative('.', first));
});

describe('a list that is opened again', () => {
  const deck = join(process.cwd(), 'a.csv');
  const chosen = { deck, columns: '1,3' };
  const remembering = (...lists: DeckChoice[]) => ({ ...defaultSettings, lists });
  const backOf = async (given: DeckChoice, settings = remembering(chosen), text = threeColumns) =>
    (await openList(given, Buffer.from(text), undefined, settings)).reading.pairs[0]![1];

  test('is read as it was, by any spelling of its path, unless a flag is given', async () => {
    expect(await backOf({ deck: 'a.csv' })).toBe('Katze');
    expect(await backOf({ deck, header: false })).toBe('cat');
    expect(await backOf({ deck: 'other.csv' })).toBe('cat');
    expect(asRemembered(remembering(chosen), relative('.', deck))).toBe('a.csv');
  });

  test('is read as it was last played, though it is no longer among the lists', async () => {
    const settings = { ...remembering(), last: { ...defaultSettings.last, deck: chosen } };
    expect(await backOf({ deck }, settings)).toBe('Katze');
  });

  test('is read afresh where it has lost the column that was chosen', async () => {
    expect(await backOf({ deck }, remembering(chosen), 'chat,cat')).toBe('cat');
  });

  const latin1 = (text: string) => Buffer.from(text, 'latin1');
  const accents = 'Straße,street\ngarçon,boy\nlit,bed\n';

  test.each([
    ['is as it was', accents, accents, true],
    ['has more rows', threeColumns, `${threeColumns}lit,bed,Bett`, true],
    ['has lost a row', threeColumns, 'chien,dog,Hund', true],
    ['has rows that would tip a guess', 'a,b\nc,d', 'a,b\nc,d\ne;f\ng;h\ni;j\nk;l', true],
    ['has a new column in front', threeColumns, '1,chat,cat,Katze\n2,chien,dog,Hund', false],
    ['has another separator', threeColumns, threeColumns.replaceAll(',', ';'), false],
    ['has other words', threeColumns, 'lit,bed,Bett', false],
    ['was saved again in UTF-8', latin1(accents), accents, false],
    ['has new rows in another encoding', 'lit,bed\n', latin1(accents), false],
  ])('and %s needs no new look: %#', async (_, before, after, fits) => {
    const seen = accepted(await readList({ deck }, Buffer.from(before)));
    const bytes = Buffer.from(after);
    const again = await openList({ deck }, bytes, undefined, remembering(seen.choice));
    expect(wasAccepted(again)).toBe(fits);
    const meant = await readList(fits ? seen.choice : { deck }, bytes);
    expect(again.reading.pairs).toEqual(meant.reading.pairs);
  });

  test('needs no look from the person who typed it', async () => {
    const home = newHome();
    const text = 'chat\tpet\nchien\tpet\nlapin\tpet\nrat\tpet\n';
    const typed = { deck: writeIn(home, 'lists/a.txt', text) };
    const open = (settings?: typeof defaultSettings) =>
      openList(typed, Buffer.from(text), home, settings);
    expect([await open(defaultSettings), await open()].map(wasAccepted)).toEqual([true, false]);
  });
});

test("a list with no folder, as from a pipe, keeps a picture's name as text", () => {
  const deck = listDeck('piped', [['chat', 'cat.png']]);
  expect(deck.folder).toBeUndefined();
  expect(deck.contents).toEqual([[{ text: 'chat' }, { text: 'cat.png' }]]);
});

test('a missing picture is named where a CSV file has doubled its quotes', async () => {
  const text = 'chat,"cat <img src=""cat.png"">"\nlit,bed';
  expect(missingPictures(await read(text, writeIn(newHome(), 'a.csv', text)))).toEqual(['cat.png']);
});

test('two readings that differ in one pair are told by it, though a third has none of theirs', () => {
  const pairsOf = (fronts: string) => [...fronts].map((front) => [front, front] as const);
  const others = [{ pairs: pairsOf('abcx') }, { pairs: pairsOf('z') }];
  expect(tellingPairs(pairsOf('abcd'), others, 2)).toEqual(pairsOf('da'));
});

test('a word that was lost is named before a title', async () => {
  const text = 'Week 3\n\nun - one\ndeux - two\ntrois\nquatre - four\ncinq - five\n';
  const { reading } = await read(text, writeIn(newHome(), 'a.txt', text));
  expect(lostLines(reading).map(({ line }) => line)).toEqual([5, 1]);
});

test('of the flags, only those that say how a list is read are kept', () => {
  const flags = { columns: '1,3', header: false, seed: 'a' };
  expect(readingOptionsIn(flags)).toEqual({ columns: '1,3', header: false });
});

test('a list is known again by eight of its pairs, spread through it', async () => {
  const rows = range(80).map((row) => `mot ${row},word ${row}`);
  const { choice } = accepted(await read(rows.join('\n')));
  const isKnownBy = async (text: string) => wasAccepted(await readList(choice, Buffer.from(text)));
  expect(choice.seenPairs).toHaveLength(8);
  expect([await isKnownBy(rows[70]!), await isKnownBy('mot 70w,ord 70')]).toEqual([true, false]);
});

test('a file that is byte for byte as it was accepted needs no new look, though it is garbled', async () => {
  expect(wasAccepted(accepted(await read('caf\ufffd,coffee\nlit,bed')))).toBe(true);
});

describe('an example', () => {
  const readBy = (example: string) =>
    readList({ deck: 'a.csv', example }, Buffer.from(threeColumns));

  test('is kept as the options that it came to', async () => {
    const { choice } = await readBy('chat = Katze');
    expect(choice).toEqual({
      deck: 'a.csv',
      separator: 'comma',
      columns: '1,3',
      encoding: 'utf-8',
    });
  });

  test("is the file's fault where it is missing, and wrong usage where it is no pair", async () => {
    await expect(readBy('chat = gato')).rejects.toMatchObject({ kind: 'file', absent: ['gato'] });
    await expect(readBy('chat')).rejects.toMatchObject({ kind: 'usage' });
  });
});

test("a missing picture is named without Anki's escapes", async () => {
  const text = '#html:true\n<img src="b&amp;c.png">\tchat\nlit\tbed';
  expect(missingPictures(await read(text, writeIn(newHome(), 'a.txt', text)))).toEqual(['b&c.png']);
});
