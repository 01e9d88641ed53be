import { quoted } from '../../text/safe-text.js';
import { numberedFromOne } from './columns.js';
import { commonest } from './measures.js';
import type { FoundPairs } from './pairs.js';
import type { Doubt, ReadingOptions } from './reading.js';
import { filledCells, listLines } from './row.js';
import type { Side, Sides } from './score.js';
import type { Source } from './source.js';
import type { Table } from './table.js';

/** What each step of reading a file came to. */
export interface Findings {
  readonly source: Source;
  readonly table: Table;
  /** The scorer's choice, whatever --columns says. */
  readonly sides: Sides;
  readonly found: FoundPairs;
  readonly joinNotes: readonly string[];
}

/** A side with less than this share of the other's variety may be a label, such as a lesson. */
const leastRelativeVariety = 0.5;
/** More titles than this may be cards that were not split. */
const mostTitles = 5;
/** A list may lose one row in so many without a doubt. */
const rowsPerLostRow = 10;

const needsNoShellQuotes = /^[\w-]+$/;

/** The doubts about a reading, but for those whose flag has been given. */
export function doubtsOn(findings: Findings, options: ReadingOptions): Doubt[] {
  const givenFlags = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([option]) => `--${option}`);
  const isSettled = ({ flag }: Doubt): boolean =>
    givenFlags.some((given) => flag.startsWith(given));
  return everyDoubt(findings).filter((doubt) => !isSettled(doubt));
}

function everyDoubt(findings: Findings): Doubt[] {
  return [
    choiceDoubt('encoding', findings),
    choiceDoubt('separator', findings),
    choiceDoubt('sheet', findings),
    bareListDoubt(findings),
    headerDoubt(findings),
    columnsDoubt(findings),
    extraCellsDoubt(findings),
    ...joinedLinesDoubts(findings),
    lostRowsDoubt(findings),
  ].filter((doubt) => doubt !== undefined);
}

function choiceDoubt(
  kind: 'encoding' | 'separator' | 'sheet',
  { source }: Findings,
): Doubt | undefined {
  const choice = source[kind];
  // A list without a separator has a doubt of its own, which names the rival.
  if (!choice?.rival || choice.used === 'none') return undefined;
  return {
    kind,
    message: `The ${kind} was taken to be "${choice.used}", but may be "${choice.rival}".`,
    flag: `--${kind} ${forShell(choice.rival)}`,
  };
}

function bareListDoubt({ source, sides, found }: Findings): Doubt | undefined {
  if (sides.front !== sides.back) return undefined;
  if (found.pairs.some(([front, back]) => front !== back)) return undefined;
  return {
    kind: 'bare-list',
    message: 'No second side was found, so each line matches itself.',
    flag: source.separator
      ? `--separator ${forShell(source.separator.rival ?? 'line')}`
      : `--columns ${numberOf(sides.front)}`,
  };
}

function headerDoubt({ table }: Findings): Doubt | undefined {
  const top = table.doubtfulTop;
  if (!top) return undefined;
  const takenFor = table.header ? 'a header, not a card' : 'a card, not a header';
  return {
    kind: 'header',
    message: `Line ${top.line}, ${quoted(filledCells(top).join(', '))}, was taken for ${takenFor}.`,
    flag: table.header ? '--no-header' : '--header',
  };
}

function columnsDoubt({ sides }: Findings): Doubt | undefined {
  const { front, back, rival } = sides;
  const isLopsided = isMuchLessVaried(front, back) || isMuchLessVaried(back, front);
  if (!rival && !isLopsided) return undefined;
  const why = rival
    ? `column ${numberOf(rival)} could be a side too`
    : 'one says the same on many lines';
  return {
    kind: 'columns',
    message: `Columns ${numberOf(front)} and ${numberOf(back)} were used; ${why}.`,
    flag: `--columns ${numberOf(front)},${numberOf(rival ?? back)}`,
  };
}

function extraCellsDoubt({ table, sides }: Findings): Doubt | undefined {
  const { header, data } = table;
  const width = header?.cells.length ?? commonest(data.map(({ cells }) => cells.length));
  const tooWide = data.filter(({ cells }) => cells.slice(width).some((cell) => cell.trim() !== ''));
  if (tooWide.length === 0) return undefined;
  return {
    kind: 'uneven',
    message: `Extra cells are on line ${listLines(tooWide)}.`,
    flag: `--columns ${numberOf(sides.front)},last`,
  };
}

function joinedLinesDoubts({ source, joinNotes }: Findings): Doubt[] {
  const flag = `--separator ${forShell(source.separator?.used ?? 'none')}`;
  return joinNotes.map((message) => ({ kind: 'uneven', message, flag }));
}

function lostRowsDoubt({ table, sides, found }: Findings): Doubt | undefined {
  const suspectTitles = table.titles.length > mostTitles ? table.titles : [];
  const lost = [...suspectTitles, ...found.faults];
  if (lost.length <= table.data.length / rowsPerLostRow) return undefined;
  return {
    kind: 'skipped',
    message: `No pair came from line ${listLines(lost)}.`,
    flag: `--columns ${numberOf(sides.front)},${numberOf(sides.back)}`,
  };
}

function isMuchLessVaried(side: Side, other: Side): boolean {
  return side.variety < other.variety * leastRelativeVariety;
}

function numberOf({ column }: Side): string {
  return `${numberedFromOne(column)}`;
}

function forShell(value: string): string {
  return needsNoShellQuotes.test(value) ? value : `"${value}"`;
}
