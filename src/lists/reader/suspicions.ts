import type { ReadingOptions } from '../../decks/deck.js';
import { quoted } from '../../text/safe-text.js';
import { hasCloze, keepsOwnBack } from './anki-text.js';
import { numberedFromOne } from './columns.js';
import type { Findings } from './findings.js';
import { commonest, latinLetter, nonLatinLetter, share } from './measures.js';
import type { DoubtKind } from './reading.js';
import { filledCells, listLines, mostColumns, type Row } from './row.js';
import { bestSides, type Side, type Sides } from './score.js';
import type { Table } from './table.js';
import { least, most } from './weights.js';

type Flag = keyof ReadingOptions;

/** A flag that may give the right reading. */
export type Remedy = Readonly<{ option: Flag; value: string | boolean }>;

/** A sign that a file was misread. */
interface Suspicion {
  readonly kind: DoubtKind;
  readonly message: string;
  /** Whoever gives this option has answered the question. */
  readonly settledBy: Flag;
  /** The likeliest first. */
  readonly remedies: readonly Remedy[];
}

const half = 0.5;

export function suspicionsOf(findings: Findings): Suspicion[] {
  const beside = tablesBeside(findings.table, findings.sides);
  return [
    closeChoice('encoding', findings),
    bareList(findings) ?? closeChoice('separator', findings) ?? mostlyProse(findings),
    closeChoice('sheet', findings),
    doubtfulTop(findings),
    ...beside.map(anotherTable),
    clozesWithBacks(findings) ?? doubtfulColumns(findings, beside),
    unlikeTables(findings) ?? extraCells(findings),
    ...joinedLines(findings),
    lostRows(findings),
  ].filter((suspicion) => suspicion !== undefined);
}

type Chosen = 'encoding' | 'separator' | 'sheet';

function otherValues(option: Chosen, { source }: Findings): Remedy[] {
  return source[option]?.alternatives.map((value) => ({ option, value })) ?? [];
}

function columns(...sides: (Side | 'last')[]): Remedy {
  const names = sides.map((side) => (side === 'last' ? side : numberOf(side)));
  return { option: 'columns', value: names.join() };
}

function numberOf({ column }: Side): string {
  return `${numberedFromOne(column)}`;
}

function closeChoice(kind: Chosen, findings: Findings): Suspicion | undefined {
  const choice = findings.source[kind];
  if (!choice?.isDoubtful) return undefined;
  return {
    kind,
    message: `The ${kind} was taken to be "${choice.used}", but may be another.`,
    settledBy: kind,
    remedies: otherValues(kind, findings),
  };
}

function bareList(findings: Findings): Suspicion | undefined {
  const { source, table, sides, found } = findings;
  const isOneColumn = table.columnsWithText.length === 1 || sides.front.column === 'last';
  if (!isOneColumn || found.pairs.some(([front, back]) => front !== back)) return undefined;
  const settledBy = source.separator ? 'separator' : 'columns';
  const mixesScripts = share(sides.front.texts, isInTwoScripts) >= least.linesInTwoScripts;
  const byScript: Remedy[] = mixesScripts ? [{ option: 'separator', value: 'script' }] : [];
  return {
    kind: 'bare-list',
    message: 'No second side was found, so each line matches itself.',
    settledBy,
    remedies: [
      ...byScript,
      ...otherValues('separator', findings),
      ...otherValues('sheet', findings),
    ],
  };
}

function isInTwoScripts(text: string): boolean {
  return latinLetter.test(text) && nonLatinLetter.test(text);
}

function doubtfulTop({ table }: Findings): Suspicion | undefined {
  const top = table.doubtfulTop;
  if (!top) return undefined;
  const takenFor = table.header ? 'a header, not a card' : 'a card, not a header';
  return {
    kind: 'header',
    message: `Line ${top.line}, ${quoted(filledCells(top).join(', '))}, was taken for ${takenFor}.`,
    settledBy: 'header',
    remedies: [{ option: 'header', value: !table.header }],
  };
}

function anotherTable({ front, back }: Sides): Suspicion {
  return {
    kind: 'columns',
    message: `Columns ${numberOf(front)} and ${numberOf(back)} look like a table of their own.`,
    settledBy: 'columns',
    remedies: [columns(front, back)],
  };
}

function clozesWithBacks({ sides: { front, back } }: Findings): Suspicion | undefined {
  const hasBack = (text: string, row: number): boolean =>
    hasCloze(text) && keepsOwnBack([text, back.texts[row] ?? '']);
  if (share(front.texts, hasCloze) <= half || !front.texts.some(hasBack)) return undefined;
  return {
    kind: 'columns',
    message: `Column ${numberOf(back)} was taken for the clozes' backs, but may be only remarks.`,
    settledBy: 'columns',
    remedies: [columns(front)],
  };
}

function doubtfulColumns({ sides }: Findings, beside: readonly Sides[]): Suspicion | undefined {
  const { front, back, others } = sides;
  const taken = beside.flatMap((other) => [other.front.column, other.back.column]);
  const rival = sides.rivals.find((side) => !taken.includes(side.column) && !isLabel(side, front));
  const label = labelAmong(sides);
  if (!rival && !label) return undefined;
  const why = rival
    ? `column ${numberOf(rival)} could be a side too`
    : 'one says the same on many lines';
  const kept = label === front ? back : front;
  const partners = rival ? [rival, ...others.filter((side) => side !== rival)] : others;
  return {
    kind: 'columns',
    message: `Columns ${numberOf(front)} and ${numberOf(back)} were used; ${why}.`,
    settledBy: 'columns',
    remedies: [...partners.map((partner) => columns(kept, partner)), columns(kept)],
  };
}

function isLabel(side: Side, partner: Side): boolean {
  return side.variety < partner.variety * least.relativeVariety;
}

function labelAmong({ front, back }: Sides): Side | undefined {
  if (isLabel(front, back)) return front;
  return isLabel(back, front) ? back : undefined;
}

function unlikeTables({ table, sides }: Findings): Suspicion | undefined {
  const width = table.header?.cells.length;
  const unlike = table.laterHeaders.filter(({ cells }) => cells.length !== width);
  if (unlike.length === 0) return undefined;
  return {
    kind: 'columns',
    message: `A table with other columns starts on line ${listLines(unlike)}.`,
    settledBy: 'columns',
    remedies: [...sides.others, 'last' as const].map((other) => columns(sides.front, other)),
  };
}

function extraCells(findings: Findings): Suspicion | undefined {
  const { header, data } = findings.table;
  const width = header?.cells.length ?? commonest(data.map(({ cells }) => cells.length));
  const tooWide = data.filter(({ cells }) => cells.slice(width).some((cell) => cell.trim() !== ''));
  if (tooWide.length === 0) return undefined;
  const { front, back } = findings.sides;
  return {
    kind: 'uneven',
    message: `Extra cells are on line ${listLines(tooWide)}.`,
    settledBy: 'columns',
    remedies: [
      back.column === 'last' ? undefined : columns(front, 'last'),
      ...findings.sides.others.slice(0, 1).map((other) => columns(front, other)),
      ...otherValues('separator', findings),
    ].filter((remedy) => remedy !== undefined),
  };
}

function joinedLines({ joinNotes }: Findings): Suspicion[] {
  const remedies = [{ option: 'separator', value: 'unjoined' }] as const;
  return joinNotes.map((message) => ({
    kind: 'uneven',
    message,
    settledBy: 'separator',
    remedies,
  }));
}

const rowNumber = /^\d+\.?$/;

/** A row of a numbered form that nobody filled in. */
function holdsOnlyItsNumber(row: Row): boolean {
  return row.cells.length > 2 && rowNumber.test(filledCells(row).join());
}

function lostRows(findings: Findings): Suspicion | undefined {
  const { table, found } = findings;
  const suspectTitles = table.titles.length > most.titles ? table.titles : [];
  const unfilled = new Set(table.data.filter(holdsOnlyItsNumber).map(({ line }) => line));
  const lost = [...suspectTitles, ...found.faults.filter(({ line }) => !unfilled.has(line))];
  if (lost.length <= table.data.length * most.lostRows) return undefined;
  const lostLines = new Set(lost.map(({ line }) => line));
  const rows = table.titles.concat(table.data).filter(({ line }) => lostLines.has(line));
  const wereNotSplit = share(rows, ({ cells }) => cells.length === 1) > half;
  const separators = wereNotSplit ? otherValues('separator', findings) : [];
  return {
    kind: 'skipped',
    message: `No pair came from line ${listLines(lost)}.`,
    settledBy: 'columns',
    remedies: [...separators, ...fullerColumns(findings.sides)],
  };
}

function mostlyProse(findings: Findings): Suspicion | undefined {
  const { skipped, data } = findings.table;
  const prose = skipped.filter(({ kind }) => kind === 'not-a-card');
  if (prose.length < Math.max(least.proseLines, data.length * least.prosePerRow)) {
    return undefined;
  }
  return {
    kind: 'skipped',
    message: `Most lines were taken for headings or prose: ${listLines(prose.toSorted((a, b) => a.line - b.line))}.`,
    settledBy: 'separator',
    remedies: otherValues('separator', findings),
  };
}

/** The fuller side with each column that has more text than the emptier one, and then alone. */
function fullerColumns({ front, back, others }: Sides): Remedy[] {
  const fullness = ({ texts }: Side): number => share(texts, Boolean);
  const fuller = fullness(back) > fullness(front) ? back : front;
  const leastFullness = Math.min(fullness(front), fullness(back));
  const partners = others.filter(
    (side) => fullness(side) > leastFullness && !isLabel(side, fuller),
  );
  return [...partners.map((partner) => columns(fuller, partner)), columns(fuller)];
}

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
function tablesBeside(table: Table, sides: Sides): Sides[] {
  return groupsBeside(table, sides)
    .map((group) => {
      const data = table.data.filter(({ cells }) => group.some((column) => cells[column]?.trim()));
      return bestSides({ ...table, data, columnsWithText: group });
    })
    .filter(({ front, back }) => Math.min(front.score, back.score) >= least.scoreOfTableBeside);
}
