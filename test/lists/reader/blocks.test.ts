import { expect, test } from 'vitest';
import { readDeck } from '../../../src/lists/reader/read.js';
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
