import { at } from '../../arrays.js';
import { filledCells, type Row } from './reading.js';

/** A header is looked for this far down, under titles. */
const deepestHeader = 6;

/** Split only at a comma of its prose, as `French, week 3` is above `chat,cat`. */
function isProse(row: Row, table: Row): boolean {
  const hasSpaceAfterSeparator = ({ cells }: Row): boolean => cells[1]?.startsWith(' ') ?? false;
  return hasSpaceAfterSeparator(row) && !hasSpaceAfterSeparator(table);
}

const isSetApart = (row: Row, next: Row): boolean => next.line > row.line + 1;

function areTitles(above: readonly Row[], header: Row): boolean {
  const isLoneLine = above.length === 1 && isSetApart(at(above, 0), header);
  const isTitle = (row: Row): boolean =>
    filledCells(row).length < filledCells(header).length || isProse(row, header);
  return isLoneLine || above.every(isTitle);
}

/** The number of title rows above a table of pairs. */
export function countTitles(rows: readonly Row[], isHeader: (index: number) => boolean): number {
  const isFull = (row: Row): boolean => filledCells(row).length >= 2;
  const isTop = (row: Row, index: number): boolean => {
    const next = rows[index + 1];
    const titlesNext = next && isProse(row, next) && isHeader(index + 1);
    return isFull(row) && isHeader(index) && !titlesNext && areTitles(rows.slice(0, index), row);
  };
  const header = rows.slice(0, deepestHeader).findIndex(isTop);
  if (header >= 0) return header;
  const first = Math.max(0, rows.findIndex(isFull));
  const [row, next] = [at(rows, first), rows[first + 1]];
  return next && isProse(row, next) && isSetApart(row, next) ? first + 1 : first;
}
