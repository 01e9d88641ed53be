import { limits } from '../../config.js';
import { characterCount, safeText } from '../../text/safe-text.js';
import type { TextPair } from '../word-list.js';
import { clozeSides } from './anki-text.js';
import { cellIn, type Column, indexIn } from './columns.js';
import type { Skipped } from './reading.js';
import type { Row, Table } from './table.js';

/** Cut first, because normalising takes time by the square of a run of accents. */
export function cardText(cell: string): string {
  const text = safeText(cell).replaceAll('\xa0', ' ').trim();
  return text.length > limits.faceLength * 4
    ? text.slice(0, limits.faceLength * 4)
    : text.normalize();
}

const isTooLong = (side: string): boolean =>
  side.length > limits.faceLength && characterCount(side) > limits.faceLength;
const isBlank = (side: string): boolean => !/[^\s\p{M}\p{Cf}]/u.test(side);

function faultOf([front, back]: TextPair): string | undefined {
  if (isTooLong(front) || isTooLong(back)) return `a side is over ${limits.faceLength} characters`;
  if (isBlank(front)) return `no text ${isBlank(back) ? 'in the chosen columns' : 'for the front'}`;
  return isBlank(back) ? 'no text for the back' : undefined;
}

type Collected = Readonly<{ pairs: TextPair[]; faults: Skipped[]; repeats: Skipped[] }>;

/** Turns rows into pairs, setting aside those that cannot be dealt. */
export function collectPairs(
  table: Table,
  rows: readonly Row[],
  columns: readonly Column[],
): Collected {
  const found: Collected = { pairs: [], faults: [], repeats: [] };
  const firstLines = new Map<string, number>();
  for (const row of rows) {
    // `last` never falls back on the column chosen for the other side.
    const [one = '', other = ''] = columns.map((column) =>
      column === 'last' && columns.includes(indexIn(table, row, column))
        ? ''
        : cellIn(table, row, column),
    );
    const [front, back] = table.clean ? clozeSides([one, other]) : [one, other];
    const pair: TextPair = [cardText(front), cardText(back)];
    const [{ line }, key, reason] = [row, pair.join('\0'), faultOf(pair)];
    if (reason) found.faults.push({ line, reason });
    else if (firstLines.has(key))
      found.repeats.push({ line, reason: `repeats line ${firstLines.get(key)}` });
    else {
      found.pairs.push(pair);
      firstLines.set(key, line);
    }
  }
  return found;
}

/** In Quizlet's export, a line without a tab goes on with the definition just above it. */
export function joinContinuedLines(all: readonly Row[]): { rows: Row[]; joined: Row[] } {
  const [rows, joined]: [Row[], Row[]] = [[], []];
  let isOpen = false;
  all.forEach((row, index) => {
    const [above, follows] = [rows.at(-1), all[index - 1]?.line === row.line - 1];
    if (above && isOpen && follows && row.cells.length === 1) {
      rows[rows.length - 1] = {
        ...above,
        cells: above.cells.with(1, `${above.cells[1]}\n${row.cells[0]}`),
      };
      joined.push(row);
    } else {
      rows.push(row);
      isOpen = row.cells.length === 2 && row.cells[1]?.trim() !== '';
    }
  });
  return { rows, joined };
}
