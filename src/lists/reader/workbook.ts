import { posix } from 'node:path';
import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { sum } from '../../arrays.js';
import { limits } from '../../config.js';
import { isProblem } from '../../problem.js';
import { safeLine } from '../../text/safe-text.js';
import { unreadable } from './reading.js';
import type { Row } from './row.js';
import { type CellTables, cellText, readFormats, readSharedTexts } from './workbook-cells.js';
import { elementsIn, visitElements, withoutPrefix, type XmlElement } from './xml.js';

/** A chart's tab is a sheet without rows. */
export type Sheet = Readonly<{ name: string; isHidden: boolean; rows: readonly Row[] }>;

/** Gives the text of the packed file at a path, or nothing where there is none. */
type Parts = (path: string | undefined) => string;
/** Counts what is about to be built, and refuses a workbook that holds too much. */
type Spend = (cells: number, characters: number) => void;

const bytesInMegabyte = 1e6;
const mostUnpackedBytes = limits.unpackedMegabytes * bytesInMegabyte;
const lettersInAlphabet = 26;

const ankiCollection = /^collection\.anki2/;
const xmlPart = /\.(?:xml|rels)$/i;
const columnLetters = /^[A-Z]+/;
const xmlTrue = /^(?:1|true)$/;

export function readSheets(bytes: Buffer): Sheet[] {
  try {
    return sheetsIn(unpack(bytes));
  } catch (error) {
    if (isProblem(error)) throw error;
    throw unreadable('it is no sound .xlsx workbook. Export it as text', 'format');
  }
}

function unpack(bytes: Buffer): Parts {
  const files = directoryOf(bytes);
  if (files.some(({ name }) => ankiCollection.test(name))) {
    const advice = 'Export it as text: in Anki, choose File, Export, "Notes in Plain Text"';
    throw unreadable(`it is an Anki package. ${advice}`, 'anki-package');
  }
  if (sum(files.map((file) => Math.max(file.size, file.originalSize))) > mostUnpackedBytes) {
    throw unreadable(`it unpacks to over ${limits.unpackedMegabytes} MB`, 'too-large');
  }
  const parts = unzipSync(bytes, { filter: ({ name }) => xmlPart.test(name) });
  return (path = '') => strFromU8(parts[path] ?? new Uint8Array());
}

function directoryOf(bytes: Buffer): UnzipFileInfo[] {
  const files: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    // A filter that passes nothing reads only the directory.
    filter(file) {
      files.push(file);
      return false;
    },
  });
  return files;
}

function sheetsIn(part: Parts): Sheet[] {
  const linkOfType = (links: readonly XmlElement[], type: string): XmlElement | undefined =>
    links.find(({ attributes }) => attributes.Type?.endsWith(`/${type}`));
  const main = linkOfType(elementsIn(part('_rels/.rels'), 'Relationship'), 'officeDocument');
  const { dir, base } = posix.parse(pathOf(main, '') ?? 'xl/workbook.xml');
  const book = part(posix.join(dir, base));
  const tabs = elementsIn(book, 'sheet');
  if (tabs.length === 0) throw new Error('No sheets');

  const links = elementsIn(part(posix.join(dir, '_rels', `${base}.rels`)), 'Relationship');
  const paths = new Map(links.map((link) => [link.attributes.Id, pathOf(link, dir)]));
  const partOfType = (type: string): string => part(pathOf(linkOfType(links, type), dir));
  const tables = {
    sharedTexts: readSharedTexts(partOfType('sharedStrings')),
    formats: readFormats(partOfType('styles')),
    countsFrom1904: xmlTrue.test(elementsIn(book, 'workbookPr')[0]?.attributes.date1904 ?? ''),
  };

  const spend = createBudget();
  return tabs.map(({ attributes }) => {
    const { name = '', state = 'visible' } = attributes;
    const link = Object.entries(attributes).find(([key]) => withoutPrefix(key) === 'id')?.[1];
    const xml = part(paths.get(link));
    spend(0, xml.length);
    return {
      name: safeLine(name),
      isHidden: state !== 'visible',
      rows: rowsIn(xml, tables, spend),
    };
  });
}

function pathOf(link: XmlElement | undefined, folder: string): string | undefined {
  const target = link?.attributes.Target;
  return target && posix.resolve('/', folder, target).slice(1);
}

/** A small file can span many cells, or repeat one long text in all of them. */
function createBudget(): Spend {
  let cellsLeft: number = limits.workbookCells;
  // Once for the sheets' XML, and once for the text of their cells.
  let charactersLeft = 2 * mostUnpackedBytes;
  return (cells, characters) => {
    cellsLeft -= cells;
    charactersLeft -= characters;
    if (cellsLeft < 0) {
      throw unreadable(`its sheets span over ${limits.workbookCells} cells`, 'too-large');
    }
    if (charactersLeft < 0) {
      throw unreadable(`it unpacks to over ${limits.unpackedMegabytes} MB`, 'too-large');
    }
  };
}

/** Down to the last row with text. A row or cell without an address follows the one before. */
function rowsIn(xml: string, tables: CellTables, spend: Spend): Row[] {
  const rows: Row[] = [];
  const filledRows: string[][] = [];
  let line = 0;
  let width = 0;
  visitElements(xml, 'row', (row) => {
    line = Math.max(line + 1, Number(row.attributes.r) || 0);
    const cells = cellsIn(row, tables, spend);
    if (cells.length === 0) return;
    spend(line - rows.length - 1, 0);
    while (rows.length < line - 1) rows.push({ line: rows.length + 1, cells: [] });
    rows.push({ line, cells });
    filledRows.push(cells);
    width = Math.max(width, cells.length);
  });
  fillMergedCells(xml, rows, spend);
  // Rows of one width, since a cell that is empty is not one that is missing.
  for (const cells of filledRows) {
    spend(width - cells.length, 0);
    while (cells.length < width) cells.push('');
  }
  return rows;
}

/** A cell that is merged down several rows belongs to each of them. */
function fillMergedCells(xml: string, rows: readonly Row[], spend: Spend): void {
  for (const { attributes } of xml.includes('mergeCell') ? elementsIn(xml, 'mergeCell') : []) {
    const { ref = '' } = attributes;
    const [top = 0, bottom = 0] = ref.match(/\d+/g)?.map(Number) ?? [];
    const column = columnNumber(ref) - 1;
    const text = rows[top - 1]?.cells[column] ?? '';
    for (const { cells } of rows.slice(top, bottom)) {
      spend(1, text.length);
      if (column < cells.length) (cells as string[])[column] = text;
    }
  }
}

/** Up to the last cell with text. */
function cellsIn(row: XmlElement, tables: CellTables, spend: Spend): string[] {
  const cells: string[] = [];
  let column = 0;
  for (const cell of row.children) {
    column = Math.max(column + 1, columnNumber(cell.attributes.r ?? ''));
    const text = cellText(cell, tables);
    if (text === '') continue;
    spend(column - cells.length, text.length);
    while (cells.length < column - 1) cells.push('');
    cells.push(text);
  }
  return cells;
}

/** A7 is in column 1, Z7 in 26 and AA7 in 27. */
function columnNumber(address: string): number {
  let number = 0;
  for (const letter of columnLetters.exec(address)?.[0] ?? '') {
    const placeInAlphabet = letter.charCodeAt(0) - 'A'.charCodeAt(0) + 1;
    number = number * lettersInAlphabet + placeInAlphabet;
  }
  return number;
}
