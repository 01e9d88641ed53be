import type { ReadingOptions } from '../../decks/deck.js';
import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import { unreadable } from './reading.js';
import { filledCells } from './row.js';
import { firstLinesKept, type OpenFile, type Source, tableOf } from './table.js';
import type { Sheet } from './workbook.js';

/** An .xlsx workbook is a zip file. */
const zipSignature = 'PK\x03\x04';

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, zipSignature.length) === zipSignature;
}

export async function openWorkbook(bytes: Buffer): Promise<OpenFile> {
  const { readSheets } = await import('./workbook.js');
  const sheets = readSheets(bytes);
  return {
    read: (options) => workbookSource(sheets, options),
    waysTo: (_, { sheet }) =>
      (sheet === undefined ? sheets : [findSheet(sheets, sheet)]).map((one) => sourceOf(one)),
  };
}

function sourceOf({ name, rows }: Sheet, alternatives: string[] = [], isDoubtful = false): Source {
  const filled = rows.filter(({ cells }) => cells.length > 0).slice(0, firstLinesKept);
  const firstLines = filled.map((row) => filledCells(row).join(' | '));
  return { rows, layout: {}, firstLines, sheet: { used: name, isDoubtful, alternatives } };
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
  const used = findSheet(sheets, options.sheet ?? likeliest?.name ?? '1');
  const rivals = withPairs.length > 0 ? withPairs : visible;
  const alternatives = rivals.map(({ name }) => name).filter((name) => name !== used.name);
  return sourceOf(used, alternatives, withPairs.length > 1);
}

/** By its name in any case, or by its number from 1. */
function findSheet(sheets: readonly Sheet[], wanted: string): Sheet {
  const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const sheet = named ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const names = listed(sheets.map(({ name }) => quoted(name)));
  throw unreadable(`it has no sheet ${quoted(wanted)}, only ${names}`);
}
