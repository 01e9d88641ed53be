import { describe, expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import { labelledRows, rowsUnderHeadings } from '../../../src/lists/reader/blocks.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import type { Row } from '../../../src/lists/reader/row.js';
import { readingsOf } from '../../../src/lists/word-list.js';

async function readingsIn(file: string) {
  const readings = readingsOf(await readDeck(Buffer.from(file)));
  return readings.map(({ pairs }) => pairs.map((pair) => pair.join(' = ')).join(' / '));
}

test.each([
  [
    'a colon in a back',
    'rain : 비\nsnow : 눈\nwind : 바람, (동) : 감다',
    'rain = 비 / snow = 눈 / wind = 바람, (동) : 감다',
  ],
  [
    'a dash in a back',
    'lit - bed\nmer - sea\nos - bone - hard',
    'lit = bed / mer = sea / os = bone - hard',
  ],
  [
    'colons lined up with tabs',
    'bed\t\t: lit\nthe deep sea : la mer\n\tking\t: roi\nox \t: bœuf',
    'bed = lit / the deep sea = la mer / king = roi / ox = bœuf',
  ],
  [
    'arrows lined up with tabs',
    'bed\t\t-> lit\nthe deep sea -> la mer\nking\t-> roi',
    'bed = lit / the deep sea = la mer / king = roi',
  ],
  [
    'tabs after colons',
    'bed:\t\tlit\nthe deep sea: la mer\nking:\troi',
    'bed = lit / the deep sea = la mer / king = roi',
  ],
  [
    'long dashes lined up with tabs',
    'bed  --\t\tlit\nthe deep sea -- la mer\nking  --\troi',
    'bed = lit / the deep sea = la mer / king = roi',
  ],
  [
    'tabs before dashes',
    'bed\t--  lit\nthe deep sea -- la mer\nking\t--  roi',
    'bed = lit / the deep sea = la mer / king = roi',
  ],
  ['prefixes before a tab', 'anti-\tagainst\npre-\tbefore', 'anti- = against / pre- = before'],
  ['a star', 'bro*bridge\nlöv*leaf\nsjö*lake', 'bro = bridge / löv = leaf / sjö = lake'],
  [
    'labels in blocks',
    'BEGIN\nKysymys: 2+2?\nVastaus: neljä\nEND\n\nBEGIN\nKysymys: 3+3?\nVastaus: kuusi,\neli 6\nEND',
    '2+2? = neljä / 3+3? = kuusi,\neli 6',
  ],
  [
    'labels with a block that lacks one',
    'Q: a?\nA: x\nQ: b?\nQ: c?\nA: z\nQ: d?\nA: w',
    'a? = x / c? = z / d? = w',
  ],
  [
    'a meaning under each heading',
    '# Words\n\n## lit\n\nbed\n\n## mer\n\nsea\n\n## roi\n\nking',
    'lit = bed / mer = sea / roi = king',
  ],
  [
    'lists under headings',
    '## One\nlit - bed\nmer - sea\n## Two\nroi - king\nos - bone',
    'lit = bed / mer = sea / roi = king / os = bone',
  ],
])('a list with %s is read at first', async (_, file, pairs) => {
  expect((await readingsIn(file))[0]).toBe(pairs);
});

test.each([
  [
    'alternate lines',
    'leaf\nlevél\nbridge\nhíd\nwheel\nkerék',
    'leaf = levél / bridge = híd / wheel = kerék',
  ],
  [
    'tabs under its headings',
    '## slowly\nadv.\t慢慢地\n## port\nn.\t港口',
    'slowly = adv. 慢慢地 / port = n. 港口',
  ],
])('a list with %s has that reading offered', async (_, file, pairs) => {
  expect(await readingsIn(file)).toContain(pairs);
});

test("Anki's pictures are found inside other markup, and its spoken text is left out", async () => {
  const file = [
    '#html:true',
    '"<img src=""a.png""><br>"\tone [anki:tts lang=en_US]one[/anki:tts]',
    `<div><img src='b&amp;c.png'></div>\ttwo[anki:play:a:0]`,
    'see <img src="a.png">\tthree',
  ].join('\n');
  expect((await readDeck(Buffer.from(file), {}, () => true)).pairs).toEqual([
    ['a.png', 'one'],
    ['b&c.png', 'two'],
    ['see', 'three'],
  ]);
});

const told = (rows: Row[]) => rows.map(({ line, cells }) => `${line} ${cells.join('|')}`);

describe('labels', () => {
  const blocks = (labels: string[]) =>
    range(2)
      .flatMap((block) => labels.map((label, column) => `${label}${block}.${column}`))
      .join('\n');

  test.each([
    ['Q:', 'A:'],
    ['  - Side 1: ', '  * Side 2: '],
    ['> प्रश्न : ', '> उत्तर：'],
  ])('may be written "%s" and "%s"', (...labels) => {
    expect(told(labelledRows(blocks(labels)))).toEqual(['1 0.0|0.1', '3 1.0|1.1']);
  });

  test.each([
    ['are only one', blocks(['Q: '])],
    ['come after other text', blocks(['1. Q: ', '1. A: '])],
    ['are whole questions', blocks(['Why? Q: ', 'Why? A: '])],
    ['have two colons', blocks(['Q:: ', 'A:: '])],
    ['are more than a table has columns', blocks(range(27).map((label) => `L${label}: `))],
    ['are outnumbered by cards', `${blocks(['Q: ', 'A: '])}\nb: 1\nc: 2\nd: 3\ne: 4\nf: 5`],
  ])('that %s make no rows', (_, file) => {
    expect(labelledRows(file)).toEqual([]);
  });

  test('may be as many as a table has columns', () => {
    expect(labelledRows(blocks(range(26).map((label) => `L${label}: `)))).toHaveLength(2);
  });

  test('that only half of the blocks have are part of a side', () => {
    const file = 'Q: a\nA: b\nNote: c\nQ: d\nA: e\nNote: f\nQ: g\nA: h\nQ: i\nA: j';
    expect(told(labelledRows(file))).toEqual([
      '1 a|b\nNote: c',
      '4 d|e\nNote: f',
      '7 g|h',
      '9 i|j',
    ]);
  });

  test('start a new card at each front, and at a second back', () => {
    const file = 'Q: b\nA: c\nA: d\nQ: e\nQ: f\nA: g';
    expect(told(labelledRows(file))).toEqual(['1 b|c', '3 |d', '4 e|', '5 f|g']);
  });

  test('have a side that goes on to the next gap, and other text is reported', () => {
    const file = 'Q: a\n  more\nA: b\n\nprose\nmore prose\nEND\nQ: c\nA: d\nEND';
    expect(told(labelledRows(file))).toEqual(['1 a\nmore|b', '5 # prose', '6 # prose', '8 c|d']);
  });
});

test('under headings, a back is every line down to the next, and other text is reported', () => {
  const file = 'Words\n\n# Part\nintro\n##  lit\n- bed\n\nkey # 1\n## mer\nsea';
  expect(told(rowsUnderHeadings(file))).toEqual([
    '1 # prose',
    '3 # prose',
    '4 # prose',
    '5 lit|\nbed\nkey # 1',
    '9 mer|\nsea',
  ]);
  expect(rowsUnderHeadings('lit\nbed')).toEqual([]);
});

test.each([
  ['alone', ''],
  ['after more lines of one part', 'A\nB\nC\nD\n'],
])('among lines of three parts, %s, a second colon parts a third column', async (_, before) => {
  const file = `${before}lit:bed:Bett\nmer:sea:Meer\nroi:king:König`;
  const { pairs } = await readDeck(Buffer.from(file), { separator: 'colon', columns: '1,3' });
  expect(pairs[0]).toEqual(['lit', 'Bett']);
});

test('headings that outnumber the pairs are in doubt, and a few are not', async () => {
  const doubtsOn = async (file: string) => (await readDeck(Buffer.from(file))).doubts;
  expect(await doubtsOn('## slowly\nadv.\t慢慢地\n## port\nn.\t港口')).toContainEqual(
    expect.objectContaining({
      message: 'Its headings were passed over, but may be the fronts.',
      flag: '--separator headings',
    }),
  );
  expect(await doubtsOn('## One\nlit\tbed\nmer\tsea\n\n\n## Two\nroi\tking\nos\tbone')).toEqual([]);
});

test('a bare list is offered as alternate lines only where its lines are even', async () => {
  expect(await readingsIn('leaf\nlevél\nbridge\nhíd\nwheel')).toHaveLength(1);
});

test('labels can be asked for by name', async () => {
  const reading = await readDeck(Buffer.from('Q: a\nA: b\nQ: c\nA: d'), { separator: 'labels' });
  expect(reading).toMatchObject({ separator: 'labels', pairs: { length: 2 } });
});
