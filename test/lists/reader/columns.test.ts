import { expect, test } from 'vitest';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { readDeck } from '../../../src/lists/reader/read.js';

const read = (file: string, options?: ReadingOptions) => readDeck(Buffer.from(file), options);

test.each([
  '단어,뜻',
  '單字,意思',
  'كلمة,معنى',
  'מילה,תרגום',
  'शब्द,अर्थ',
  'คำศัพท์,ความหมาย',
  'kelime,anlamı',
  'słowo,tłumaczenie',
  'tiếng Anh,tiếng Việt',
  'kata,arti',
  'вопрос,ответ',
  'λέξη,μετάφραση',
])('%s is a header, whatever the rows are written in', async (header) => {
  expect(await read(`${header}\nsun,해\n月,moon\nstar,별`)).toMatchObject({
    header: { line: 1 },
    doubts: [],
  });
});

test.each([
  ['another script', 'სიტყვა,თარგმანი\nsoleil,sun\nlune,moon'],
  ['capitals', 'VORTO,TRADUKO\nSuno,Sun\nLuno,Moon'],
])('unknown headings stand out by %s, with a doubt', async (_, file) => {
  expect(await read(file)).toMatchObject({
    header: { line: 1 },
    doubts: [{ flag: '--no-header' }],
  });
});

test('rows that hold only their number do not make the numbers a side', async () => {
  expect(await read('1,soleil,sun\n2,lune,moon\n3,,\n4,,\n5,,')).toMatchObject({
    columns: [2, 3],
    doubts: [],
  });
});

test('a sentence that uses the word is not its meaning', async () => {
  const file =
    'soleil,Le soleil brille.,sun\nlune,La lune est pleine.,moon\nmer,La mer est calme.,sea';
  expect((await read(file)).columns).toEqual([1, 3]);
});

test('words that never share a row are a bare list, in whichever column', async () => {
  expect((await read('fork\n,spoon\n,knife')).pairs).toEqual(
    ['fork', 'spoon', 'knife'].map((word) => [word, word]),
  );
});

test('a column of codes is no side', async () => {
  expect((await read('A1.001,soleil,sun\nA1.002,lune,moon')).columns).toEqual([2, 3]);
});

test('a column of addresses is no side, even where the only other has gaps', async () => {
  const file = [
    'Word,Example,Link',
    'mole,The mole digs all night.,https://example.org/mole',
    'wren,,https://example.org/wren',
    'toad,A toad sat there.,https://example.org/toad',
  ];
  expect((await read(file.join('\n'))).columns).toEqual([1, 2]);
});

test('a heading above a bare list is not dealt, and a doubt offers it', async () => {
  const { pairs, doubts } = await read('words\nfork\nspoon\nknife');
  expect(pairs[0]).toEqual(['fork', 'fork']);
  expect(doubts).toContainEqual(expect.objectContaining({ flag: '--no-header' }));
});

test('headings that are run together are known by their words', async () => {
  const file = 'SourceWord,TargetWord,ContextText\nsoleil,sun,It is warm.\nlune,moon,It is late.';
  expect(await read(file)).toMatchObject({ header: { line: 1 }, columns: [1, 2], doubts: [] });
});
