import { at } from '../../arrays.js';
import type { ReadingOptions } from '../../decks/deck.js';
import type { TextPair } from '../../decks/own-deck.js';
import { Problem } from '../../problem.js';
import { listed } from '../../text/english.js';
import { looseText } from '../../text/letters.js';
import { quoted, safeLine } from '../../text/safe-text.js';
import { hasCloze } from './anki-text.js';
import { scoreSplitter } from './choose-separator.js';
import { type CardColumns, cellIn, type ColumnIndex, lastColumnWithText } from './columns.js';
import { type Findings, findingsWith, optionsFor } from './findings.js';
import { cardText, pairIn } from './pairs.js';
import { type Unreadable, unreadable } from './reading.js';
import type { Row } from './row.js';
import { sidesAt } from './score.js';
import { splitterFor } from './splitters.js';
import { type OpenFile, type Source, type Table, tableOf } from './table.js';
import { readTypedLine } from './typed-line.js';

// Finds the reading of a file that gives one pair as a person says it should be.

/** One way to read a file, with the example in it. */
interface Match {
  readonly options: ReadingOptions;
  /** How well the example fits, and then how well the rest of the file does. */
  readonly closeness: number;
  readonly score: number;
}

/** `absent` are the sides that are nowhere in the file. With none, they are there but make no pair. */
export type NoSuchPair = Unreadable & Readonly<{ absent: readonly string[] }>;

const trailingDots = /(?<=.)(?:\.{3}|…)$/;
/** A side is the example's letter for letter, but for case and accents, or only starts with it. */
const closeness = { same: 3, loose: 2, start: 1, none: -Infinity };
/** So many of the best matches are tried on the whole file. */
const mostTries = 3;
const mostRowsTried = 5;

function sidesOf(example: string): TextPair {
  const [front = '', ...rest] = example.split(example.includes(' = ') ? ' = ' : '=');
  const sides = rest.length > 0 ? [front, rest.join(' = ')] : (readTypedLine(example)?.pair ?? []);
  const [first, second] = sides.map((side) => cardText(side).replace(trailingDots, '').trim());
  if (first && second) return [first, second];
  throw new Problem('usage', `${quoted(example)} is not a pair. Try --example "chat = cat".`);
}

function closenessOf(text: string, side: string): number {
  if (text === side) return closeness.same;
  const loose = looseText(safeLine(text));
  const wanted = looseText(safeLine(side));
  if (loose === wanted) return closeness.loose;
  return loose.startsWith(wanted) ? closeness.start : closeness.none;
}

function closenessOfPair(pair: TextPair, [front, back]: TextPair): number {
  return closenessOf(pair[0], front) + closenessOf(pair[1], back);
}

/** A cloze makes both sides of its card, and neither as it is written. */
function mayHold(cell: string, side: string): boolean {
  return looseText(safeLine(cell)).includes(looseText(side)) || hasCloze(cell);
}

/** The choices of columns in which a row may give the example. */
function columnsIn(table: Table, row: Row, [front, back]: TextPair): CardColumns[] {
  const last = lastColumnWithText(table, row);
  const holding = (side: string): ColumnIndex[] =>
    [...row.cells.keys()]
      .filter((column) => mayHold(cellIn(table, row, column), side))
      .flatMap((column): ColumnIndex[] =>
        column === last && column > 0 ? [column, 'last'] : [column],
      );
  const backs = holding(back);
  return holding(front).flatMap((column) => backs.map((other) => ({ front: column, back: other })));
}

function matchesIn(source: Source, example: TextPair, given: ReadingOptions): Match[] {
  // The example itself may stand where a header would.
  const headers = given.header === undefined ? [undefined, false] : [given.header];
  for (const header of headers) {
    const table = tableOf(source.rows, source.layout, header);
    const fitting = table.data
      .flatMap((row) =>
        columnsIn(table, row, example).map((columns) => ({
          columns,
          fit: closenessOfPair(pairIn(table, row, columns), example),
        })),
      )
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit);
    const matches = fitting.slice(0, mostRowsTried).map(({ columns, fit }) => {
      const sides = sidesAt(table, columns);
      const splitter = splitterFor(source.separator?.used ?? 'tab');
      const options = {
        ...optionsFor(source, columns),
        header,
        ...(given.columns && { columns: given.columns }),
      };
      return { options, closeness: fit, score: scoreSplitter(splitter, table, sides) };
    });
    if (matches.length > 0) return matches;
  }
  return [];
}

function noSuchPair(example: TextPair, sources: readonly Source[]): NoSuchPair {
  const text = looseText(
    sources.flatMap(({ rows }) => rows.map(({ cells }) => cells.join(' '))).join('\n'),
  );
  const absent = example.filter((side) => !text.includes(looseText(side)));
  const fault =
    absent.length > 0
      ? `${listed(absent.map(quoted))} could not be found in it`
      : `no way of reading it makes a pair of ${listed(example.map(quoted))}`;
  const advice = 'Check the example, or save the list from a spreadsheet as CSV, in two columns';
  return Object.assign(unreadable(`${fault}. ${advice}`), { absent });
}

interface ExampleReading {
  readonly findings: Findings;
  readonly options: ReadingOptions;
  /** Whether other pairs have the example as closely, so that it does not rule them out. */
  readonly fits: (pairs: readonly TextPair[]) => boolean;
  readonly notes: readonly string[];
}

function closestIn(
  pairs: readonly TextPair[],
  example: TextPair,
): { pair?: TextPair; fit: number } {
  let closest: ReturnType<typeof closestIn> = { fit: 0 };
  for (const pair of pairs) {
    const fit = closenessOfPair(pair, example);
    if (fit > closest.fit) closest = { pair, fit };
    if (fit === 2 * closeness.same) break;
  }
  return closest;
}

function notesOn(pair: TextPair, example: TextPair): string[] {
  const isWhole = pair.every(
    (text, side) => closenessOf(text, at(example, side)) > closeness.start,
  );
  return isWhole ? [] : [`The example was taken for the start of ${pair.map(quoted).join(' = ')}.`];
}

/** The likeliest reading that has the example among its pairs. */
export async function readByExample(
  file: OpenFile,
  given: ReadingOptions,
  text: string,
): Promise<ExampleReading> {
  const example = sidesOf(text);
  const sources = await file.waysTo(example, given);
  const matches = sources
    .flatMap((source) => matchesIn(source, example, given))
    .sort((a, b) => b.closeness - a.closeness || b.score - a.score);
  for (const { options } of matches.slice(0, mostTries)) {
    const findings = await findingsWith(file, options);
    const { pair, fit } = closestIn(findings?.found.pairs ?? [], example);
    if (!findings || !pair) continue;
    const fits: ExampleReading['fits'] = (pairs) => closestIn(pairs, example).fit >= fit;
    return { findings, options, fits, notes: notesOn(pair, example) };
  }
  throw noSuchPair(example, sources);
}
