import { limits } from '../../config.js';
import { characterCount, safeText } from '../../text/safe-text.js';
import type { TextPair } from '../word-list.js';
import type { Row, Skipped } from './reading.js';

export function cardText(cell: string): string {
  return safeText(cell).replaceAll('\xa0', ' ').trim().normalize();
}

const isTooLong = (side: string): boolean =>
  side.length > limits.faceLength && characterCount(side) > limits.faceLength;

const isBlank = (side: string): boolean => !/[^\s\p{M}\p{Cf}]/u.test(side);

function faultOf([front, back]: TextPair): string | undefined {
  if (isBlank(front) && isBlank(back)) return 'no text in the chosen columns';
  if (isBlank(front) || isBlank(back))
    return `no text for the ${isBlank(front) ? 'front' : 'back'}`;
  if (isTooLong(front) || isTooLong(back)) return `a side is over ${limits.faceLength} characters`;
  return undefined;
}

/** Turns rows of two cells into pairs, setting aside those that cannot be dealt. */
export function collectPairs(rows: readonly Row[]): { pairs: TextPair[]; skipped: Skipped[] } {
  const pairs: TextPair[] = [];
  const skipped: Skipped[] = [];
  const firstLines = new Map<string, number>();
  for (const { line, cells } of rows) {
    const pair: TextPair = [cardText(cells[0] ?? ''), cardText(cells[1] ?? '')];
    const key = pair.join('\0');
    const earlier = firstLines.get(key);
    const reason = earlier === undefined ? faultOf(pair) : `repeats line ${earlier}`;
    if (reason) {
      skipped.push({ line, reason });
    } else {
      pairs.push(pair);
      firstLines.set(key, line);
    }
  }
  return { pairs, skipped };
}

/** In Quizlet's export, a line without a tab goes on with the definition just above it. */
export function joinContinuedLines(rows: readonly Row[]): { rows: Row[]; joined: number[] } {
  const result: { line: number; cells: string[] }[] = [];
  const joined: number[] = [];
  let previousLine = -1;
  for (const { line, cells } of rows) {
    const above = result.at(-1)?.cells;
    if (
      cells.length === 1 &&
      line === previousLine + 1 &&
      above?.length === 2 &&
      above[1]?.trim()
    ) {
      above[1] += `\n${cells.join('')}`;
      joined.push(line);
    } else {
      result.push({ line, cells: [...cells] });
    }
    previousLine = line;
  }
  return { rows: result, joined };
}
