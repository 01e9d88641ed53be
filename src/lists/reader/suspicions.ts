import type { ReadingOptions } from '../../decks/deck.js';
import { quoted } from '../../text/safe-text.js';
import { hasCloze, keepsOwnBack } from './anki-text.js';
import { numberedFromOne } from './columns.js';
import type { Findings } from './findings.js';
import { latinLetter, nonLatinLetter, share } from './measures.js';
import { commonWidth, filledCells, listLines, type Row, rowNumber } from './row.js';
import type { SideColumn, Sides } from './score.js';
import { tablesBeside } from './tables-beside.js';
import { least, most } from './weights.js';

type Flag = Exclude<keyof ReadingOptions, 'example'>;

/** A flag that may give the right reading. */
export type Remedy = Readonly<{ option: Flag; value: string | boolean }>;

/** A sign that a file was misread. */
interface Suspicion {
  readonly message: string;
  /** Whoever gives this option has answered the question. */
  readonly settledBy: Flag;
  /** The likeliest first. */
  readonly remedies: readonly Remedy[];
}

const half = 0.5;

export function suspicionsOf(findings: Findings): Suspicion[] {
  const beside = tablesBeside(findings.table, findings.sides);
  const unjoined = [{ option: 'separator', value: 'unjoined' }] as const;
  return [
    closeChoice('encoding', findings),
    bareList(findings) ?? closeChoice('separator', findings) ?? mostlyProse(findings),
    manyHeadings(findings),
    closeChoice('sheet', findings),
    doubtfulTop(findings),
    ...beside.map(({ front, back }) =>
      aboutColumns(
        `Columns ${numberOf(front)} and ${numberOf(back)} look like a table of their own.`,
        [columns(front, back)],
      ),
    ),
    clozesWithBacks(findings) ?? doubtfulColumns(findings, beside),
    unevenRows(findings),
    ...findings.joinNotes.map((message): Suspicion => ({
      message,
      settledBy: 'separator',
      remedies: unjoined,
    })),
    lostRows(findings),
  ].filter((suspicion) => suspicion !== undefined);
}

type Chosen = 'encoding' | 'separator' | 'sheet';

function otherValues(option: Chosen, { source }: Findings): Remedy[] {
  return source[option]?.alternatives.map((value) => ({ option, value })) ?? [];
}

function numberOf({ column }: Pick<SideColumn, 'column'>): string {
  return `${numberedFromOne(column)}`;
}

function columns(...sides: Pick<SideColumn, 'column'>[]): Remedy {
  return { option: 'columns', value: sides.map(numberOf).join() };
}

function aboutColumns(message: string, remedies: readonly Remedy[]): Suspicion {
  return { message, settledBy: 'columns', remedies };
}

function isLabel(side: SideColumn, partner: SideColumn): boolean {
  return side.variety < partner.variety * least.relativeVariety;
}

/** The one ranking of other sides: the better of the two in use, with each other column in turn. */
function otherSides({ front, back, others }: Sides): { kept: SideColumn; partners: SideColumn[] } {
  const fullness = ({ texts }: SideColumn): number => share(texts, Boolean);
  const keepsBack =
    isLabel(front, back) || (fullness(back) > fullness(front) && !isLabel(back, front));
  const kept = keepsBack ? back : front;
  return { kept, partners: others.filter((side) => !isLabel(side, kept)) };
}

function closeChoice(option: Chosen, findings: Findings): Suspicion | undefined {
  const choice = findings.source[option];
  if (!choice?.isDoubtful) return undefined;
  const message = `The ${option} was taken to be "${choice.used}", but may be another.`;
  return { message, settledBy: option, remedies: otherValues(option, findings) };
}

function manyHeadings({ source, table, found }: Findings): Suspicion | undefined {
  const remarks = table.skipped.filter(({ kind }) => kind === 'not-a-card');
  if (!source.separator || remarks.length <= found.pairs.length * half) return undefined;
  return {
    message: 'Its headings were passed over, but may be the fronts.',
    settledBy: 'separator',
    remedies: [{ option: 'separator', value: 'headings' }],
  };
}

function bareList(findings: Findings): Suspicion | undefined {
  const { source, table, sides, found } = findings;
  const isOneColumn = table.columnsWithText.length === 1 || sides.front.column === 'last';
  if (!isOneColumn || found.pairs.some(([front, back]) => front !== back)) return undefined;
  const isInTwoScripts = (text: string): boolean =>
    latinLetter.test(text) && nonLatinLetter.test(text);
  const separators = [
    share(sides.front.texts, isInTwoScripts) >= least.linesInTwoScripts && 'script',
    ...(source.separator?.rivals ?? []),
    // Any even number of lines may be fronts and backs in turn.
    table.data.length % 2 === 0 && 'line',
  ].filter((value) => typeof value === 'string');
  return {
    message: 'No second side was found, so each line matches itself.',
    settledBy: source.separator ? 'separator' : 'columns',
    remedies: [
      ...separators.map((value): Remedy => ({ option: 'separator', value })),
      ...otherValues('sheet', findings),
    ],
  };
}

function doubtfulTop({ table }: Findings): Suspicion | undefined {
  const top = table.doubtfulTop;
  if (!top) return undefined;
  const takenFor = table.header ? 'a header, not a card' : 'a card, not a header';
  return {
    message: `Line ${top.line}, ${quoted(filledCells(top).join(', '))}, was taken for ${takenFor}.`,
    settledBy: 'header',
    remedies: [{ option: 'header', value: !table.header }],
  };
}

function clozesWithBacks({ sides: { front, back } }: Findings): Suspicion | undefined {
  const hasBack = (text: string, row: number): boolean =>
    hasCloze(text) && keepsOwnBack([text, back.texts[row] ?? '']);
  if (share(front.texts, hasCloze) <= half || !front.texts.some(hasBack)) return undefined;
  return aboutColumns(
    `Column ${numberOf(back)} was taken for the clozes' backs, but may be only remarks.`,
    [columns(front)],
  );
}

function doubtfulColumns({ sides }: Findings, beside: readonly Sides[]): Suspicion | undefined {
  const { front, back } = sides;
  const taken = beside.flatMap((other) => [other.front.column, other.back.column]);
  const rival = sides.rivals.find((side) => !taken.includes(side.column) && !isLabel(side, front));
  if (!rival && !isLabel(front, back) && !isLabel(back, front)) return undefined;
  const why = rival
    ? `column ${numberOf(rival)} could be a side too`
    : 'one says the same on many lines';
  const { kept, partners } = otherSides(sides);
  return aboutColumns(`Columns ${numberOf(front)} and ${numberOf(back)} were used; ${why}.`, [
    ...partners
      .filter((side) => !taken.includes(side.column))
      .map((partner) => columns(kept, partner)),
    ...(rival ? [] : [columns(kept)]),
  ]);
}

function unevenRows(findings: Findings): Suspicion | undefined {
  const { header, data, laterHeaders } = findings.table;
  const width = header?.cells.length ?? commonWidth(data);
  const unlike = laterHeaders.filter(({ cells }) => cells.length !== width);
  const tooWide = data.filter(({ cells }) => cells.slice(width).some((cell) => cell.trim() !== ''));
  if (unlike.length + tooWide.length === 0) return undefined;
  const { kept, partners } = otherSides(findings.sides);
  const message =
    unlike.length > 0
      ? `A table with other columns starts on line ${listLines(unlike)}.`
      : `Extra cells are on line ${listLines(tooWide)}.`;
  return aboutColumns(message, [
    ...[{ column: 'last' } as const, ...partners.slice(0, 1)].map((partner) =>
      columns(kept, partner),
    ),
    ...otherValues('separator', findings),
  ]);
}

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
  const { kept, partners } = otherSides(findings.sides);
  return aboutColumns(`No pair came from line ${listLines(lost)}.`, [
    ...(wereNotSplit ? otherValues('separator', findings) : []),
    ...partners.map((partner) => columns(kept, partner)),
    ...(lost.length >= found.pairs.length ? [columns(kept)] : []),
  ]);
}

function mostlyProse(findings: Findings): Suspicion | undefined {
  const { skipped, data } = findings.table;
  const prose = skipped.filter(({ kind }) => kind === 'not-a-card').sort((a, b) => a.line - b.line);
  if (prose.length < Math.max(least.proseLines, data.length * least.prosePerRow)) return undefined;
  const message = `Most lines were taken for headings or prose: ${listLines(prose)}.`;
  return { message, settledBy: 'separator', remedies: otherValues('separator', findings) };
}
