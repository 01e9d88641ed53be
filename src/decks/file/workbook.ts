import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { sum } from '../../arrays.js';
import { limits } from '../../config.js';
import { isProblem } from '../../problem.js';
import { safeLine } from '../../text/safe-text.js';
import { refusal } from './reading.js';
import type { Row } from './row.js';

export type Sheet = Readonly<{ name: string; rows: readonly Row[] }>;

const bytesInMegabyte = 1e6;
const lettersInAlphabet = 26;
/** As many as a spreadsheet shows, so that 0.1 + 0.2 is 0.3. */
const significantDigits = 15;

/** ` r="B7"` on a cell, or ` r="7"` on a row. */
const addressAttribute = /\sr=["'](?<letters>[A-Z]*)(?<row>\d+)["']/;
/** The tag's other attributes, and the slash that closes an empty one. */
const restOfTag = /[^<>/]{0,99}(?<closingSlash>\/?)/;
const addressedTag = new RegExp(addressAttribute.source + restOfTag.source, 'g');

/** The `.000Z` that ends an ISO date, and its time too where that is midnight. */
const unshownPartOfDate = /(T00:00:00)?\.\d+Z$/;

export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  try {
    refuseIfTooLarge(bytes);
    const sheets = await readXlsxFile(bytes);
    return sheets.map(({ sheet, data }) => ({
      name: safeLine(sheet),
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) })),
    }));
  } catch (error) {
    throw isProblem(error)
      ? error
      : refusal('format', 'it is no sound .xlsx workbook. Export it as text');
  }
}

function refuseIfTooLarge(bytes: Buffer): void {
  const { unpackedMegabytes, workbookCells } = limits;
  if (declaredSize(bytes) > unpackedMegabytes * bytesInMegabyte) {
    throw refusal('too-large', `it unpacks to over ${unpackedMegabytes} MB`);
  }
  const parts = Object.values(unzipSync(bytes));
  if (sum(parts.map(cellsSpanned)) > workbookCells) {
    throw refusal('too-large', `its sheets span over ${workbookCells} cells`);
  }
}

function declaredSize(bytes: Buffer): number {
  let size = 0;
  unzipSync(bytes, {
    // A filter that passes nothing reads only the directory.
    filter(file) {
      size += Math.max(file.size, file.originalSize);
      return false;
    },
  });
  return size;
}

/** The library fills in every cell up to the furthest, however small the file. */
function cellsSpanned(part: Uint8Array): number {
  let width = 1;
  let height = 0;
  for (const tag of Buffer.from(part).toString().matchAll(addressedTag)) {
    const { letters = '', row, closingSlash } = tag.groups ?? {};
    if (!closingSlash) width = Math.max(width, columnNumber(letters));
    height = Math.max(height, Number(row));
  }
  return width * height;
}

/** A is 1, Z is 26 and AA is 27. */
function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) {
    const placeInAlphabet = letter.charCodeAt(0) - 'A'.charCodeAt(0) + 1;
    number = number * lettersInAlphabet + placeInAlphabet;
  }
  return number;
}

/** A value as a spreadsheet shows it. */
function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(unshownPartOfDate, '');
  if (typeof value === 'number') return `${Number(value.toPrecision(significantDigits))}`;
  return typeof value === 'string' || typeof value === 'boolean' ? `${value}` : '';
}
