import { at } from '../../arrays.js';
import type { TextPair } from '../../decks/own-deck.js';
import { scoreSplitter } from './choose-separator.js';
import { cellIn } from './columns.js';
import { cardText, collectPairs } from './pairs.js';
import { rowNumber } from './row.js';
import { bestSides } from './score.js';
import { type Splitter, splittersFor } from './splitters.js';
import { tableOf } from './table.js';
import { least } from './weights.js';

export interface TypedPair {
  readonly pair: TextPair;
  /** The other cells of a row that was pasted from a spreadsheet. */
  readonly leftOut: readonly string[];
}

interface ScoredPair {
  readonly score: number;
  readonly typed: TypedPair;
}

function trySplitter(splitter: Splitter, line: string): ScoredPair | undefined {
  const table = tableOf(splitter.split(line, false), {}, false);
  const [row, anotherRow] = table.data;
  const columns = table.columnsWithText;
  const mayHaveMore = splitter.name === 'tab';
  if (!row || anotherRow || (columns.length > 2 && !mayHaveMore)) return undefined;
  const textIn = (column: number): string => cardText(cellIn(table, row, column));
  const isNumbered = columns.length > 2 && rowNumber.test(textIn(at(columns, 0)));
  const [front, back] = columns.slice(isNumbered ? 1 : 0);
  if (front === undefined || back === undefined) return undefined;
  const [pair] = collectPairs(table, { front, back }).pairs;
  const leftOut = columns.filter((column) => column !== front && column !== back).map(textIn);
  const score = scoreSplitter(splitter, table, bestSides(table));
  return pair && { score, typed: { pair, leftOut } };
}

/** Reads one line such as `chat - cat`, with the splitters and the scorer that read files. */
export function readTypedLine(line: string): TypedPair | undefined {
  const splitters = splittersFor([line]).filter(
    ({ name, trust }) => name === '=' || (trust >= least.trustForOneLine && name !== 'cards'),
  );
  const trials = splitters.flatMap((splitter) => trySplitter(splitter, line) ?? []);
  return trials.sort((a, b) => b.score - a.score)[0]?.typed;
}
