import { listLines, neverInText, type Row } from './row.js';
import type { Source } from './source.js';
import type { Table } from './table.js';

// Several lines may be one card. That is also how two cards get run together, so the user is told.

/** Within one cell, a later line that has a separator with no space after it, as a row would. */
const rowInsideCell = new RegExp(String.raw`\n[^${neverInText}\n\t,;|]*[\t,;|]\S`);

/** The table with each card in one row, and a note for each way in which lines were joined. */
export function joinLines(source: Source, table: Table): { table: Table; notes: string[] } {
  // A workbook's rows are never in doubt.
  if (!source.separator) return { table, notes: [] };

  const isTabbedPairs = source.separator.used === 'tab' && table.columnsWithText.length === 2;
  const mayBeQuizlet = isTabbedPairs && !table.isAnki && !table.header;
  const { rows, continuations } = mayBeQuizlet
    ? joinContinuedLines(table.data)
    : { rows: table.data, continuations: [] };
  const joinedByQuotes = table.data.filter(mayHoldStrayQuotes);

  const notes: string[] = [];
  if (continuations.length > 0) {
    notes.push(`Lines without a tab were joined to the one above: ${listLines(continuations)}.`);
  }
  if (joinedByQuotes.length > 0) {
    const lines = listLines(joinedByQuotes);
    notes.push(`Check the quotes that join lines into one card, from line ${lines}.`);
  }
  return { table: { ...table, data: rows }, notes };
}

function mayHoldStrayQuotes({ cells }: Row): boolean {
  return rowInsideCell.test(cells.join(neverInText));
}

/** In Quizlet's export, a line without a tab goes on with the definition just above it. */
function joinContinuedLines(allRows: readonly Row[]): { rows: Row[]; continuations: Row[] } {
  const rows: Row[] = [];
  const continuations: Row[] = [];
  let openCard: string[] | undefined;
  for (const [index, row] of allRows.entries()) {
    const followsDirectly = allRows[index - 1]?.line === row.line - 1;
    if (openCard && followsDirectly && row.cells.length === 1) {
      openCard[1] += `\n${row.cells[0]}`;
      continuations.push(row);
    } else {
      const cells = [...row.cells];
      rows.push({ line: row.line, cells });
      openCard = hasDefinition(row) ? cells : undefined;
    }
  }
  return { rows, continuations };
}

function hasDefinition({ cells }: Row): boolean {
  return cells.length === 2 && cells[1]?.trim() !== '';
}
