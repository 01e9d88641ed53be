import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import { readDeck } from '../../../src/lists/reader/read.js';

type Cells = Record<string, string | number>;

const zip = (files: Record<string, string>): Buffer =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
  );

function sheetXml(cells: Cells): string {
  const rows = new Map<string, string>();
  for (const [place, value] of Object.entries(cells)) {
    const row = place.replace(/\D/g, '');
    const content =
      typeof value === 'number' ? `><v>${value}</v>` : ` t="inlineStr"><is><t>${value}</t></is>`;
    rows.set(row, `${rows.get(row) ?? ''}<c r="${place}"${content}</c>`);
  }
  const xml = [...rows].map(([row, inside]) => `<row r="${row}">${inside}</row>`).join('');
  return `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
}

function workbook(sheets: Record<string, Cells>): Buffer {
  const each = (xml: (name: string, index: number) => string) =>
    Object.keys(sheets).map(xml).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const list = each((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="r${id}"/>`);
  const links = each((_, id) => `<Relationship Id="r${id}" Type="${type}" Target="${id}.xml"/>`);
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${list}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((cells, id) => [`xl/${id}.xml`, sheetXml(cells)]),
    ),
  });
}

const book = workbook({
  About: { A1: 'My words' },
  Empty: {},
  French: { B2: 'French', C2: 'English', B3: 'chat', C3: 'cat', B4: 'lit', C4: 'bed' },
  'Some sums': { A1: '0.1 + 0.2', B1: 0.1 + 0.2 },
});

test('the first sheet with pairs is read, with a doubt where another has pairs too', async () => {
  expect(await readDeck(book)).toMatchObject({
    sheet: 'French',
    header: { line: 2 },
    columns: [2, 3],
    pairs: [
      ['chat', 'cat'],
      ['lit', 'bed'],
    ],
    doubts: [{ flag: '--sheet "Some sums"' }],
  });
});

test.each(['some SUMS', '4'])(
  '--sheet %s chooses a sheet, whose numbers are as shown',
  async (sheet) => {
    const reading = await readDeck(book, { sheet, separator: 'none', encoding: 'utf-8' });
    expect(reading).toMatchObject({ pairs: [['0.1 + 0.2', '0.3']], doubts: [] });
  },
);

test('an example finds its sheet, unless another is asked for', async () => {
  const example = '0.1 + 0.2 = 0.3';
  expect(await readDeck(book, { example })).toMatchObject({ sheet: 'Some sums', doubts: [] });
  expect(await readDeck(book, { example, sheet: '4' })).toMatchObject({ sheet: 'Some sums' });
  await expect(readDeck(book, { example, sheet: 'French' })).rejects.toThrow('could not be found');
});

test("a sheet's first lines are its first twelve rows with text", async () => {
  const cells = range(20).flatMap((row) => [
    [`A${2 * row + 2}`, `mot ${row}`],
    [`C${2 * row + 2}`, `word ${row}`],
  ]);
  expect((await readDeck(workbook({ Words: Object.fromEntries(cells) }))).firstLines).toEqual(
    range(12).map((row) => `mot ${row} | word ${row}`),
  );
});

test('a sheet of pairs beside one of notes is in no doubt', async () => {
  const file = workbook({ About: { A1: 'My words' }, Words: { A1: 'chat', B1: 'cat' } });
  expect(await readDeck(file)).toMatchObject({ sheet: 'Words', doubts: [] });
});

test('a workbook without any text has no pairs', async () => {
  await expect(readDeck(workbook({ Empty: {} }))).rejects.toMatchObject({ fault: 'no-pairs' });
});

test('a missing sheet gets a message with those that are there', async () => {
  await expect(readDeck(book, { sheet: 'German' })).rejects.toThrow('only "About", "Empty"');
});

test.each([
  ['none', 'More', '--sheet More'],
  ['Words', 'In $US', "--sheet 'In $US'"],
])('a sheet named %s has a doubt that names %s', async (first, second, flag) => {
  const file = workbook({ [first]: { A1: 'chat', B1: 'cat' }, [second]: { A1: 'lit', B1: 'bed' } });
  expect((await readDeck(file)).doubts).toMatchObject([{ flag }]);
});

test('--sheet is refused for text', async () => {
  await expect(readDeck(Buffer.from('a,b'), { sheet: '1' })).rejects.toThrow('is for an .xlsx');
});

test('a workbook is refused by the size that it declares, before it is unpacked', async () => {
  const packed = Buffer.from(zipSync({ 'a.xml': new Uint8Array(60_000) }, { level: 0 }));
  // Its directory entry now claims compressed data, which would fail if it were unpacked.
  const entry = packed.lastIndexOf('PK\x01\x02');
  packed.writeUInt16LE(8, entry + 10);
  packed.writeUInt32LE(51_000_000, entry + 24);
  await expect(readDeck(packed)).rejects.toThrow('unpacks to over 50 MB');
});

test('a small workbook that spans too many cells is refused', async () => {
  const far = workbook({
    One: Object.fromEntries(range(400).map((row) => [`XFD${row + 1}`, 'a'])),
  });
  await expect(readDeck(far)).rejects.toThrow('span over 5000000 cells');
});

test('another kind of packed file is refused with advice', async () => {
  await expect(readDeck(zip({ 'content.xml': 'x' }))).rejects.toThrow('Export it as text');
});

test("an Anki package is refused with the name of Anki's export", async () => {
  await expect(readDeck(zip({ 'collection.anki21b': 'x', media: '{}' }))).rejects.toMatchObject({
    fault: 'anki-package',
    message: expect.stringContaining('Notes in Plain Text'),
  });
});

const text = (words: string) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
const sheetOf = (rows: string) => `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
const pets = `<row>${text('chat')}${text('cat')}</row>`;

/** Its first tab is `other`, and its second has `rows`, whose cells have no addresses. */
function bookWith(
  rows: string,
  { other = '<chartsheet/>', state = 'visible', settings = '' } = {},
) {
  return zip({
    'xl/workbook.xml': `<x:workbook><x:workbookPr ${settings}/><x:sheets>
      <x:sheet name="Other" state="${state}" r:id="a"/><x:sheet name="Words" r:id="b"/>
    </x:sheets></x:workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      <Relationship Id="a" Target="a.xml"/><Relationship Id="b" Target="/xl/b.xml"/>
      <Relationship Type="x/styles" Target="styles.xml"/>
      <Relationship Type="x/sharedStrings" Target="texts.xml"/>
    </Relationships>`,
    'xl/styles.xml': `<styleSheet>
      <numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="yyyy"/><numFmt numFmtId="166" formatCode="dddd"/></numFmts>
      <cellXfs>${[0, 20, 9, 12, 14, 164, 46, 165, 166].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>
    </styleSheet>`,
    'xl/texts.xml': `<sst>
      <si><t>山</t><rPh><t>ヤマ</t></rPh></si>
      <si><r><t>m</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></si>
    </sst>`,
    'xl/a.xml': other,
    'xl/b.xml': sheetOf(rows),
  });
}

test.each([
  [text('&#129418; &amp; co'), '🦊 & co'],
  [text('a_x000A_b'), 'a\nb'],
  ['<c t="s"><v>0</v></c>', '山'],
  ['<c t="s"><v>1</v></c>', 'm²'],
  ['<c t="str"><f>A9</f><v>worked out</v></c>', 'worked out'],
  ['<c s="1"><v>0.40625</v></c>', '9:45'],
  ['<c s="2"><v>0.25</v></c>', '25%'],
  ['<c s="3"><v>0.75</v></c>', '3/4'],
  ['<c s="4"><v>36526</v></c>', '2000-01-01'],
  ['<c s="4"><v>35064</v></c>', '2000-01-01', 'date1904="true"'],
  ['<c s="5"><v>7</v></c>', '007'],
  ['<c s="5"><v>7</v></c>', '007', 'date1904="true"'],
])('the cell %s reads %j', async (cell, shown, settings?: string) => {
  const file = bookWith(`<row>${cell}${text('back')}</row>`, { settings });
  expect((await readDeck(file)).pairs).toEqual([[shown, 'back']]);
});

test.each([
  ['a chart tab', bookWith(pets)],
  [
    'a formatted row at the very bottom',
    bookWith(`${pets}<row r="1048576"><c r="Z1048576"/></row>`),
  ],
  [
    'a hidden sheet',
    bookWith(pets, { other: sheetOf(pets.replace('cat', 'old')), state: 'hidden' }),
  ],
])('%s is passed over', async (_, file) => {
  expect(await readDeck(file)).toMatchObject({ pairs: [['chat', 'cat']], skipped: [], doubts: [] });
});

test.each([1, 10])(
  'a cell that is merged down from row %i is the front of both its rows',
  async (top) => {
    const next = top + 1;
    const last = top + 2;
    const sheet = sheetXml({
      [`A${top}`]: 'mine',
      [`B${top}`]: 'pit',
      [`B${next}`]: 'expression',
      [`A${last}`]: 'lit',
      [`B${last}`]: 'bed',
    });
    // The other two are over empty cells, and damaged.
    const cells = [`A${top}:A${next}`, 'A90:A91', ''].map((ref) => `<mergeCell ref="${ref}"/>`);
    const merged = sheet.replace(
      '</worksheet>',
      `<mergeCells>${cells.join('')}</mergeCells></worksheet>`,
    );
    const files = unzipSync(workbook({ Words: {} }));
    const file = Buffer.from(zipSync({ ...files, 'xl/0.xml': strToU8(merged) }));
    expect((await readDeck(file)).pairs.map(([front]) => front)).toEqual(['mine', 'mine', 'lit']);
  },
);

test.each([
  ['<c t="d" s="1"><v>07:14:59.99999999999680</v></c>', '7:15'],
  ['<c t="d" s="4"><v>2024-03-05T00:00:00</v></c>', '2024-03-05'],
  ['<c t="d"><v>2024-03-05T10:30:00Z</v></c>', '2024-03-05 10:30:00'],
  ['<c t="d"><v>10:30:00</v></c>', '10:30:00'],
  ['<c t="d"><v>T00:00:00</v></c>', '0:00:00'],
  ['<c t="d"><v>2024-03-05</v></c>', '2024-03-05'],
  ['<c t="d"><v>PT36H</v></c>', 'PT36H'],
  ['<c s="6"><v>1.25</v></c>', '30:00:00'],
  ['<c s="4"><v>1</v></c>', '1904-01-02'],
  ['<c s="7"><v>400</v></c>', '1905'],
  ['<c s="8"><v>400</v></c>', 'Saturday'],
])('counting from 1904, %s shows as %s', async (cell, shown) => {
  const book = bookWith(`<row>${text('time')}${cell}</row>`, { settings: 'date1904="1"' });
  expect((await readDeck(book)).pairs).toEqual([['time', shown]]);
});

test('a workbook is found wherever its package says that it is', async () => {
  const book = zip({
    '_rels/.rels':
      '<Relationships><Relationship Type="x/officeDocument" Target="/book/main.xml"/></Relationships>',
    'book/main.xml': '<workbook><sheet name="A" r:id="a"/></workbook>',
    'book/_rels/main.xml.rels':
      '<Relationships><Relationship Id="a" Target="a.xml"/></Relationships>',
    'book/a.xml': sheetOf(pets),
  });
  expect((await readDeck(book)).pairs).toEqual([['chat', 'cat']]);
});
