import { limits } from '../../config.js';
import { characterCount, safeText } from '../../text/safe-text.js';
import type { TextPair } from '../word-list.js';
import { clozeSides } from './anki-text.js';
import { cellIn, type Column, lastColumnWithText } from './columns.js';
import type { Skipped } from './reading.js';
import type { Row } from './row.js';
import type { Table } from './table.js';

const { faceLength } = limits;

/** Cut first, because normalising takes time by the square of a run of accents. */
export function cardText(cell: string): string {
  const text = safeText(cell).replaceAll('\xa0', ' ').trim();
  return text.slice(0, faceLength * 5).normalize();
}

const isLong = (side: string): boolean =>
  side.length > faceLength && characterCount(side) > faceLength;
const isBlank = (side: string): boolean => !/[^\s\p{M}\p{Cf}]/u.test(side);

function faultOf([front, back]: TextPair): string | false {
  if (isLong(front) || isLong(back)) return `a side is over ${faceLength} characters`;
  if (isBlank(front)) return `no text ${isBlank(back) ? 'in the chosen columns' : 'for the front'}`;
  return isBlank(back) && 'no text for the back';
}

export type Found = Readonly<{ pairs: TextPair[]; faults: Skipped[]; repeats: Skipped[] }>;

/** Turns rows into pairs, setting aside those that cannot be dealt. */
export function collectPairs(table: Table, columns: readonly Column[]): Found {
  const { pairs, faults, repeats }: Found = { pairs: [], faults: [], repeats: [] };
  const firstLines = new Map<string, number>();
  // `last` never falls back on the column chosen for the other side.
  const side = (row: Row, column: Column = 0): string =>
    column === 'last' && columns.includes(lastColumnWithText(table, row))
      ? ''
      : cellIn(table, row, column);
  for (const row of table.data) {
    const cells: TextPair = [side(row, columns[0]), side(row, columns[1])];
    const [front, back] = table.clean ? clozeSides(cells) : cells;
    const pair: TextPair = [cardText(front), cardText(back)];
    const [key, reason] = [pair.join('\0'), faultOf(pair)];
    const earlier = firstLines.get(key);
    if (reason) faults.push({ line: row.line, reason });
    else if (earlier) repeats.push({ line: row.line, reason: `repeats line ${earlier}` });
    else {
      firstLines.set(key, row.line);
      pairs.push(pair);
    }
  }
  return { pairs, faults, repeats };
}

/** In Quizlet's export, a line without a tab goes on with the definition just above it. */
export function joinContinuedLines(all: readonly Row[]): [rows: Row[], joined: Row[]] {
  const [rows, joined]: [{ line: number; cells: string[] }[], Row[]] = [[], []];
  let open: string[] | undefined;
  for (const [index, { line, cells }] of all.entries()) {
    if (open && cells.length === 1 && all[index - 1]?.line === line - 1) {
      open[1] += `\n${cells[0]}`;
      joined.push({ line, cells });
    } else {
      rows.push({ line, cells: [...cells] });
      open = cells.length === 2 && cells[1]?.trim() ? rows.at(-1)?.cells : undefined;
    }
  }
  return [rows, joined];
}
