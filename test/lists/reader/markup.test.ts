import { expect, test } from 'vitest';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { pictureIn } from '../../../src/lists/reader/anki-text.js';
import { readDeck } from '../../../src/lists/reader/read.js';

const read = (file: string, options?: ReadingOptions) => readDeck(Buffer.from(file), options);

test.each([
  ['10<sup>3</sup>', '10³'],
  ['10<sup><b>-6</b></sup>', '10⁻⁶'],
  ['H<sub>2</sub>O', 'H₂O'],
  ['2<sup>n</sup>', '2^n'],
  ['e<sup>x+1</sup>', 'e^(x+1)'],
  ['1<sup>er</sup>', '1er'],
])("Anki's %s is %s", async (field, text) => {
  expect((await read(`#html:true\n${field}\tback`)).pairs).toEqual([[text, 'back']]);
});

test.each([',', ';', '\t', ' - '])(
  'markup is removed alike where %j parts the sides',
  async (mark) => {
    const file = `<ruby>川<rt>かわ</rt></ruby>${mark}<b>river</b>\nsehen${mark}<sah> to&nbsp;see <a thing>`;
    expect(await read(mark === ';' ? file.replace('&nbsp;', ' ') : file)).toMatchObject({
      pairs: [
        ['川', 'river'],
        ['sehen', '<sah> to see <a thing>'],
      ],
      doubts: [],
    });
  },
);

test("an Obsidian note's settings and comments are skipped", async () => {
  const note = [
    '---',
    'title: Birds',
    'tags:',
    '  - french',
    '---',
    'TARGET DECK: French::Birds',
    '#flashcards/birds',
    'hibou::owl',
    '<!--ID: 17-->',
    'cygne:::swan <!--SR:!2024-01-02,3,250-->',
    'pie::magpie',
  ];
  expect(await read(note.join('\n'))).toMatchObject({
    pairs: [
      ['hibou', 'owl'],
      ['cygne', 'swan'],
      ['pie', 'magpie'],
    ],
    skipped: [1, 2, 3, 4, 5, 6, 7, 9].map((line) => ({ line, kind: 'not-a-card' })),
    doubts: [],
  });
});

test("no Markdown table's header is dealt, nor a link's address", async () => {
  const file =
    '|Substantivo|Signifo|\n|-|-|\n|Suno|Sun|\n\n|Verbo|Signifo|\n|-|-|\n|[Iri](verbs.md#iri)|Go|';
  expect(await read(file)).toMatchObject({
    pairs: [
      ['Suno', 'Sun'],
      ['Iri', 'Go'],
    ],
    doubts: [{ flag: '--no-header' }],
  });
});

test('Markdown tables with unlike columns raise a doubt', async () => {
  const file = '|Word|Meaning|\n|-|-|\n|lit|bed|\n\n|Verb|Past|Meaning|\n|-|-|-|\n|aller|allé|go|';
  const { doubts } = await read(file);
  expect(doubts).toMatchObject([{ message: expect.stringContaining('line 5') }]);
});

test("a link's address may hold brackets", async () => {
  const file = '|Word|Meaning|\n|-|-|\n|taupe|[mole](https://example.org/Mole_(animal))|';
  expect((await read(file)).pairs).toEqual([['taupe', 'mole']]);
});

test('quoted remarks under numbered cards are skipped', async () => {
  const file = '1. brisk - quick\n  > like - lively\n2. dim - not bright\n  > like - faint';
  expect(await read(file)).toMatchObject({
    pairs: [
      ['brisk', 'quick'],
      ['dim', 'not bright'],
    ],
    skipped: [{ line: 2 }, { line: 4 }],
  });
});

test('a list that is all quoted loses no line', async () => {
  expect((await read('> brisk - quick\n> dim - not bright')).pairs).toHaveLength(2);
});

test.each([
  [' ![[cat.png|200]] ', 'cat.png'],
  ['![a cat](my%20cat.png)', 'my cat.png'],
  ['<img alt="a cat" src="cat.png">', 'cat.png'],
  ['see![[cat.png]]', undefined],
  ['![[cat.png]]sits', undefined],
  ['<img src="cat.png"> sits', undefined],
  ['<img src="cat.png"><img src="dog.png">', undefined],
])('the side %s is the picture %s', (side, picture) => {
  const asItIs = (text: string) => text;
  expect(pictureIn(side, asItIs, () => true)).toBe(picture);
});
