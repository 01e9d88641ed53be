import { limits } from '../../config.js';
import type { TextPair } from '../../decks/own-deck.js';
import { characterCount, safeText } from '../../text/safe-text.js';
import { clozeSides } from './anki-text.js';
import { type CardColumns, cellIn, type ColumnIndex, lastColumnWithText } from './columns.js';
import type { Skipped, WhySkipped } from './reading.js';
import { neverInText, type Row } from './row.js';
import type { Table } from './table.js';

export interface FoundPairs {
  readonly pairs: readonly TextPair[];
  /** The line of each. */
  readonly lines: readonly number[];
  /** Rows with a side that is missing or too long. */
  readonly faults: readonly Skipped[];
  readonly repeats: readonly Skipped[];
}

const { faceLength } = limits;

/** Normalising takes time by the square of a run of accents, so a text is first cut to this. */
const longestNormalisedText = faceLength * 5;

const noBreakSpace = '\xa0';
/** Anything but a space, a loose accent or an invisible formatting character. */
const visibleCharacter = /[^\s\p{M}\p{Cf}]/u;

export function cardText(cell: string): string {
  const text = safeText(cell).replaceAll(noBreakSpace, ' ').trim();
  return text.slice(0, longestNormalisedText).normalize();
}

/** Turns rows into pairs, setting aside those that cannot be dealt. */
export function collectPairs(table: Table, columns: CardColumns): FoundPairs {
  const pairs: TextPair[] = [];
  const faults: Skipped[] = [];
  const repeats: Skipped[] = [];
  const firstLines = new Map<string, number>();
  for (const row of table.data) {
    const pair = pairIn(table, row, columns);
    const fault = faultOf(pair);
    const key = pair.join(neverInText);
    const firstLine = firstLines.get(key);
    if (fault) {
      faults.push({ line: row.line, ...fault });
    } else if (firstLine) {
      repeats.push({ line: row.line, kind: 'repeat', reason: `repeats line ${firstLine}` });
    } else {
      firstLines.set(key, row.line);
      pairs.push(pair);
    }
  }
  return { pairs, lines: [...firstLines.values()], faults, repeats };
}

export function pairIn(table: Table, row: Row, { front, back }: CardColumns): TextPair {
  const cells: TextPair = [sideIn(table, row, front, back), sideIn(table, row, back, front)];
  const mayHoldClozes = table.clean !== undefined;
  const [frontText, backText] = mayHoldClozes ? clozeSides(cells) : cells;
  return [cardText(frontText), cardText(backText)];
}

/** `last` never falls back on the column chosen for the other side. */
function sideIn(table: Table, row: Row, column: ColumnIndex, otherSide: ColumnIndex): string {
  if (column === 'last' && lastColumnWithText(table, row) === otherSide) return '';
  return cellIn(table, row, column);
}

function faultOf([front, back]: TextPair): WhySkipped | undefined {
  if (isTooLong(front) || isTooLong(back)) {
    return { kind: 'too-long', reason: `a side is over ${faceLength} characters` };
  }
  if (isBlank(front) && isBlank(back)) return missing('in the chosen columns');
  if (isBlank(front)) return missing('for the front');
  if (isBlank(back)) return missing('for the back');
  return undefined;
}

function missing(where: string): WhySkipped {
  return { kind: 'missing-side', reason: `no text ${where}` };
}

function isTooLong(side: string): boolean {
  // Counting characters is slow, and there are never more of them than the length.
  return side.length > faceLength && characterCount(side) > faceLength;
}

function isBlank(side: string): boolean {
  return !visibleCharacter.test(side);
}
