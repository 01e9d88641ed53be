import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import { numbered } from './columns.js';
import { commonest } from './measures.js';
import type { Doubt, DoubtKind, Skipped } from './reading.js';
import type { Sides } from './score.js';
import { filledCells, type Table } from './table.js';

export const exportAdvice =
  'Export it as text: from a spreadsheet, save as "CSV UTF-8"; from Anki, export "Notes in Plain Text"';

export function doubt(kind: DoubtKind, message: string, option: string, value?: string): Doubt {
  const typed = value === undefined ? '' : /^[\w,-]+$/.test(value) ? ` ${value}` : ` "${value}"`;
  return { kind, message, flag: `--${option}${typed}` };
}

export function someLines(rows: readonly { line: number }[]): string {
  const more = rows.length > 5 ? [`${rows.length - 5} more`] : [];
  return listed([...rows.slice(0, 5).map(({ line }) => `${line}`), ...more]);
}

export function headerDoubts({ unsure, header }: Table): Doubt[] {
  if (!unsure) return [];
  const [taken, other] = header ? ['a header', 'a card'] : ['a card', 'a header'];
  const message = `Line ${unsure.line}, ${quoted(filledCells(unsure).join(', '))}, was taken for ${taken}, but may be ${other}.`;
  return [doubt('header', message, header ? 'no-header' : 'header')];
}

/** What choosing the columns would settle. */
export function columnDoubts(
  { header, titles, data }: Table,
  { front, back, rival }: Sides,
  faults: readonly Skipped[],
): Doubt[] {
  const [one, two] = [numbered(front.column), numbered(back.column)];
  const ask = (kind: DoubtKind, message: string, other = two): Doubt =>
    doubt(kind, message, 'columns', `${one},${other}`);
  const width = header?.cells.length ?? commonest(data.map(({ cells }) => cells.length)) ?? 0;
  const long = data.filter(({ cells }) => cells.slice(width).join('').trim());
  const lost = [...(titles.length > 5 ? titles : []), ...faults];
  const dull = [front, back].find(({ distinct }) => distinct < 0.5);
  return [
    rival &&
      ask(
        'columns',
        `Columns ${one} and ${two} were paired, but column ${numbered(rival.column)} could be a side too.`,
        numbered(rival.column),
      ),
    !rival &&
      dull &&
      ask('columns', `Column ${numbered(dull.column)} says the same on many lines.`),
    long.length > 0 &&
      two !== 'last' &&
      ask('uneven', `There are more cells than usual on line ${someLines(long)}.`, 'last'),
    lost.length > data.length / 10 && ask('skipped', `No pair came from line ${someLines(lost)}.`),
  ].flatMap((found) => found || []);
}
