import { sum } from '../../arrays.js';
import { bullet, placeholders, withoutInlineMarks } from './list-marks.js';
import { commonest } from './measures.js';
import { mostColumns, type Row } from './row.js';

// Lists in which each card is a block of lines: with a label on each side, or under a heading.

const labelAndText = /^[ >]*(?:[-*] )?([\p{L}\p{M}][\p{L}\p{M}\d ]{0,23}?) ?[:：](?!:)\s*(.*)$/u;
const heading = /^(#+) +(.*)/;

function linesOf(text: string): string[] {
  return withoutInlineMarks(text)
    .split('\n')
    .map((line) => line.trim());
}

function countsOf(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

const skipped = (line: number): Row => ({ line, cells: [placeholders.prose] });

/** Labels that repeat, as `Front:` and `Back:` do, are columns. Without two of those there are no rows. */
export function labelledRows(text: string): Row[] {
  const lines = linesOf(text);
  const matches = lines.map((line) => labelAndText.exec(line));
  const counts = countsOf(matches.flatMap((match) => match?.[1] ?? []));
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
  const labels = [...counts].flatMap(([label, count]) =>
    count > 1 && 2 * count > most ? label : [],
  );
  const labelled = sum(labels.map((label) => counts.get(label) ?? 0));
  if (
    labels.length < 2 ||
    labels.length > mostColumns ||
    2 * labelled < sum([...counts.values()])
  ) {
    return [];
  }

  const repeats = countsOf(lines);
  const rows: Row[] = [];
  let cells: string[] = [];
  let open = -1;
  lines.forEach((line, index) => {
    const [, label = '', side = ''] = matches[index] ?? [];
    const column = labels.indexOf(label);
    // A line that is the same in every block, such as END, is no part of a side.
    const goesOn =
      open >= 0 && line !== '' && !heading.test(line) && 2 * (repeats.get(line) ?? 0) <= most;
    if (column >= 0) {
      if (column === 0 || cells[column] !== '') {
        cells = labels.map(() => '');
        rows.push({ line: index + 1, cells });
      }
      cells[column] = side;
      open = column;
    } else if (goesOn) cells[open] += `\n${line}`;
    else {
      open = -1;
      if (line !== '' && repeats.get(line) === 1) rows.push(skipped(index + 1));
    }
  });
  return rows;
}

/** Each heading of the commonest level is a front, and the lines under it are its back. */
export function rowsUnderHeadings(text: string): Row[] {
  const lines = linesOf(text);
  const level = commonest(lines.flatMap((line) => heading.exec(line)?.[1] ?? []));
  const rows: Row[] = [];
  let cells: string[] | undefined;
  lines.forEach((line, index) => {
    const [, marks, front = ''] = heading.exec(line) ?? [];
    if (marks !== undefined) cells = marks === level ? [front, ''] : undefined;
    if (marks !== undefined && cells) rows.push({ line: index + 1, cells });
    else if (line !== '' && cells) cells[1] += `\n${line.replace(bullet, '')}`;
    else if (line !== '') rows.push(skipped(index + 1));
  });
  return level === undefined ? [] : rows;
}
