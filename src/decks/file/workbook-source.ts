import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import { type ReadingOptions, refusal } from './reading.js';
import type { Source } from './source.js';
import { tableOf } from './table.js';
import type { Sheet } from './workbook.js';

/** An .xlsx workbook is a zip file. */
const zipSignature = 'PK\x03\x04';

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, zipSignature.length) === zipSignature;
}

/** The sheet that was asked for, or else the first with two columns, or else the first with any. */
export async function workbookSource(bytes: Buffer, options: ReadingOptions): Promise<Source> {
  const { readSheets } = await import('./workbook.js');
  const sheets = await readSheets(bytes);
  const widths = sheets.map(({ name, rows }) => ({
    name,
    width: tableOf(rows, {}).columnsWithText.length,
  }));
  const withPairs = widths.filter(({ width }) => width > 1).map(({ name }) => name);
  const withText = widths.filter(({ width }) => width > 0).map(({ name }) => name);
  const { name, rows } = findSheet(sheets, options.sheet ?? withPairs[0] ?? withText[0] ?? '1');
  return { rows, layout: {}, sheet: { used: name, rival: withPairs[1], offered: withText } };
}

/** By its name in any case, or by its number from 1. */
function findSheet(sheets: readonly Sheet[], wanted: string): Sheet {
  const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const sheet = named ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const names = listed(sheets.map(({ name }) => quoted(name)));
  throw refusal('option', `it has no sheet ${quoted(wanted)}, only ${names}`);
}
