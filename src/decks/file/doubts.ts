import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import { numberedFromOne } from './columns.js';
import { commonest } from './measures.js';
import type { Found } from './pairs.js';
import type { Doubt, DoubtKind, ReadingOptions } from './reading.js';
import { filledCells, type Row } from './row.js';
import type { Sides } from './score.js';
import type { Source } from './source.js';
import type { Table } from './table.js';

function lines(rows: readonly { line: number }[]): string {
  const more = rows.length > 5 ? [`${rows.length - 5} more`] : [];
  return listed([...rows.slice(0, 5).map(({ line }) => `${line}`), ...more]);
}

/** Lines that became one card. A quoted field that ends like a row may be two stray quotes. */
export function joinNotes(rows: readonly Row[], joined: readonly Row[]): string[] {
  const merged = rows.filter(({ cells }) => /\n[^\0\n\t,;|]*[\t,;|]\S/.test(cells.join('\0')));
  return [
    joined[0] && `Lines without a tab were joined to the one above: ${lines(joined)}.`,
    merged[0] && `Check the quotes that join lines into one card, from line ${lines(merged)}.`,
  ].filter((note) => note !== undefined);
}

type Facts = Source & Sides & Found & Readonly<{ table: Table; joins: readonly string[] }>;

const typed = (value: string): string => (/^[\w-]+$/.test(value) ? value : `"${value}"`);

function* everyDoubt(facts: Facts): Generator<[kind: DoubtKind, flag: string, message: string]> {
  const { table, front, back, rival, separator } = facts;
  const { header, doubtfulTop, titles, data } = table;
  const [one, two, other] = [front, back, rival ?? back].map(({ column }) =>
    numberedFromOne(column),
  );
  for (const kind of ['encoding', 'separator', 'sheet'] as const) {
    const { used = 'none', rival: next } = facts[kind] ?? {};
    const message = `The ${kind} was taken to be "${used}", but may be "${next}".`;
    if (next && used !== 'none') yield [kind, `--${kind} ${typed(next)}`, message];
  }
  if (front === back && facts.pairs.every(([word, twin]) => word === twin)) {
    const flag = separator ? `--separator ${typed(separator.rival ?? 'line')}` : `--columns ${one}`;
    yield ['bare-list', flag, 'No second side was found, so each line matches itself.'];
  }
  if (doubtfulTop) {
    const row = `Line ${doubtfulTop.line}, ${quoted(filledCells(doubtfulTop).join(', '))},`;
    if (header) yield ['header', '--no-header', `${row} was taken for a header, not a card.`];
    else yield ['header', '--header', `${row} was taken for a card, not a header.`];
  }
  if (rival || front.variety < back.variety / 2 || back.variety < front.variety / 2) {
    const why = rival ? `column ${other} could be a side too` : 'one says the same on many lines';
    yield ['columns', `--columns ${one},${other}`, `Columns ${one} and ${two} were used; ${why}.`];
  }
  const width = header?.cells.length ?? commonest(data.map(({ cells }) => cells.length));
  const long = data.filter(({ cells }) => cells.slice(width).join('').trim());
  if (long[0]) yield ['uneven', `--columns ${one},last`, `Extra cells are on line ${lines(long)}.`];
  const asSplit = `--separator ${typed(separator?.used ?? 'none')}`;
  for (const join of facts.joins) yield ['uneven', asSplit, join];
  const lost = [...(titles.length > 5 ? titles : []), ...facts.faults];
  if (lost.length > data.length / 10) {
    yield ['skipped', `--columns ${one},${two}`, `No pair came from line ${lines(lost)}.`];
  }
}

/** The doubts about a reading, but for those whose flag has been given. */
export function doubtsOn(facts: Facts, options: ReadingOptions): Doubt[] {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return [...everyDoubt(facts)]
    .map(([kind, flag, message]) => ({ kind, message, flag }))
    .filter(({ flag }) => !given.some(([option]) => flag.startsWith(`--${option}`)));
}
