import type { ReadingOptions } from '../../decks/deck.js';
import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import { unreadable } from './reading.js';
import { type OpenFile, type Source, tableOf } from './table.js';
import type { Sheet } from './workbook.js';

/** An .xlsx workbook is a zip file. */
const zipSignature = 'PK\x03\x04';

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, zipSignature.length) === zipSignature;
}

export async function openWorkbook(bytes: Buffer): Promise<OpenFile> {
  const { readSheets } = await import('./workbook.js');
  const sheets = readSheets(bytes);
  return (options) => workbookSource(sheets, options);
}

/** The sheet that was asked for, or else the first with two columns, or else the first with any. */
function workbookSource(sheets: readonly Sheet[], options: ReadingOptions): Source {
  const widths = sheets.map((sheet) => ({
    ...sheet,
    width: tableOf(sheet.rows, {}).columnsWithText.length,
  }));
  const withText = widths.filter(({ width }) => width > 0);
  const visible = withText.filter(({ isHidden }) => !isHidden);
  const withPairs = visible.filter(({ width }) => width > 1);
  const likeliest = withPairs[0] ?? visible[0] ?? withText[0];
  const { name, rows } = findSheet(sheets, options.sheet ?? likeliest?.name ?? '1');
  const rivals = withPairs.length > 0 ? withPairs : visible;
  const alternatives = rivals.map((sheet) => sheet.name).filter((other) => other !== name);
  const offered = withText.map((sheet) => sheet.name);
  return {
    rows,
    layout: {},
    sheet: { used: name, isDoubtful: withPairs.length > 1, alternatives, offered },
  };
}

/** By its name in any case, or by its number from 1. */
function findSheet(sheets: readonly Sheet[], wanted: string): Sheet {
  const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const sheet = named ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const names = listed(sheets.map(({ name }) => quoted(name)));
  throw unreadable(`it has no sheet ${quoted(wanted)}, only ${names}`);
}
