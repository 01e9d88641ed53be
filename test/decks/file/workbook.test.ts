import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readDeck } from '../../../src/decks/file/read.js';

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
    doubts: [{ kind: 'sheet', flag: '--sheet "Some sums"' }],
    preview: { sheets: ['About', 'French', 'Some sums'], separators: [], encodings: [] },
  });
});

test.each(['some SUMS', '4'])(
  '--sheet %s chooses a sheet, whose numbers are as shown',
  async (sheet) => {
    const reading = await readDeck(book, { sheet, separator: 'none', encoding: 'utf-8' });
    expect(reading).toMatchObject({ pairs: [['0.1 + 0.2', '0.3']], doubts: [] });
  },
);

test('a missing sheet gets a message with those that are there', async () => {
  await expect(readDeck(book, { sheet: 'German' })).rejects.toThrow('only "About", "Empty"');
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

test('a small workbook with one far cell is refused', async () => {
  const far = workbook({ One: { A1: 'a', XFD1048576: 'b' } });
  await expect(readDeck(far)).rejects.toThrow('span over 5000000 cells');
});

test('another kind of packed file is refused with advice', async () => {
  await expect(readDeck(zip({ 'collection.anki2': 'x' }))).rejects.toThrow('Export it as text');
});
