import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import type { Reading, Row } from './reading.js';

/** The guesses that went into a reading. */
export interface Guesses {
  readonly encoding: boolean;
  readonly columns: boolean;
  readonly markup: boolean;
  readonly joinedLines: readonly number[];
}

function someLines(lines: readonly number[]): string {
  const more = lines.length > 5 ? [`${lines.length - 5} more`] : [];
  return listed([...lines.slice(0, 5).map(String), ...more]);
}

/** A quoted field whose lines look like rows may be two stray quotes that have found each other. */
export function suspectQuotes(rows: readonly Row[], separator: string | null): number[] {
  const holdsRows = (cell: string): boolean =>
    cell.includes('\n') &&
    cell
      .split('\n')
      .slice(1)
      .every((line) => line.includes(separator ?? '\0'));
  return rows.filter(({ cells }) => cells.some(holdsRows)).map(({ line }) => line);
}

/** What a player should know of how a file was read, so that no guess is silent. */
export function notesOn(
  reading: Omit<Reading, 'notes'>,
  guesses: Guesses,
  quoteLines: readonly number[],
): string[] {
  const { separator, textColumns, pairs } = reading;
  const example = pairs[0]?.map(quoted).join(' = ');
  return [
    guesses.encoding && 'It was read as Windows-1252. If letters look wrong, give --encoding.',
    guesses.columns &&
      textColumns.length > 2 &&
      `Columns ${reading.columns.join(' and ')} give ${example}. For others use --columns, as in --columns 1,last.`,
    separator !== null &&
      textColumns.length === 1 &&
      'Only one column holds text, so each card matches itself.',
    guesses.markup && "HTML and sound tags were removed, as from Anki's notes.",
    guesses.joinedLines.length > 0 &&
      `Lines without a tab were joined to the one above: ${someLines(guesses.joinedLines)}.`,
    quoteLines.length > 0 &&
      `Check the quotes that join several lines into one card, from line ${someLines(quoteLines)}.`,
  ].filter((note) => note !== false);
}
