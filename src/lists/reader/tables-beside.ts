import { mostColumns } from './row.js';
import { bestSides, type Sides } from './score.js';
import type { Table } from './table.js';
import { least } from './weights.js';

/** Runs of columns, parted by an empty one or by a heading that comes again. */
function columnGroups({ columnsWithText, header }: Table): number[][] {
  const headingOf = (column: number): string => header?.cells[column]?.trim() ?? '';
  const groups: number[][] = [];
  for (const column of columnsWithText.slice(0, mostColumns)) {
    const group = groups.at(-1) ?? [];
    const heading = headingOf(column);
    const repeatsHeading = heading !== '' && group.map(headingOf).includes(heading);
    if (group.at(-1) === column - 1 && !repeatsHeading) group.push(column);
    else groups.push([column]);
  }
  return groups;
}

function groupsBeside(table: Table, { front, back }: Sides): number[][] {
  const isUsed = (column: number): boolean => column === front.column || column === back.column;
  return columnGroups(table).filter((group) => group.length > 1 && !group.some(isUsed));
}

/** The best sides of each table that stands beside the one in use. */
export function tablesBeside(table: Table, sides: Sides): Sides[] {
  return groupsBeside(table, sides)
    .map((group) => {
      const data = table.data.filter(({ cells }) => group.some((column) => cells[column]?.trim()));
      return bestSides({ ...table, data, columnsWithText: group });
    })
    .filter(
      ({ front, back }) =>
        front !== back && Math.min(front.score, back.score) >= least.scoreOfTableBeside,
    );
}
