import { parse } from 'csv-parse/sync';
import type { Preamble } from './preamble.js';
import { emptyRow, filledCells, type Row, type Skipped, Unreadable } from './reading.js';
import { tidyTypedList, typedSeparators } from './typed-list.js';

/** A bare list is parsed like any table, with a separator that no text file holds. */
const noSeparator = '\0';

/**
 * A quote that opens a field and never properly closes it is ordinary text, but a CSV parser
 * would read on into the next rows. This puts such fields, and comments, in quotes of their own.
 */
function withStrayQuotesEscaped(text: string, separator: string, isAnki: boolean): string {
  const boundary = `\\n|${separator.replace(/[^\w\s\0]/g, '\\$&')}`;
  const padding = separator.includes(' ') ? '' : ' *';
  // Quizlet quotes nothing, so there a quote that runs on into a line with a tab is a stray one.
  const notOverRows = separator === '\t' && !isAnki ? '(?!"[^"\\n]*(?:\\n[^"\\t]*)\\t)' : '';
  const proper = `${padding}${notOverRows}("[^"]*(?:""[^"]*){0,10000}")${padding}(?=${boundary}|$)`;
  const stray = `"[^\\n]*?(?=${boundary}|$)`;
  const comment = isAnki ? '(?<=^|\\n)#[^\\n]*|' : '';
  return text.replace(
    new RegExp(`${comment}(?<=^|${boundary})(?:${proper}|${stray})`, 'g'),
    (field: string, quoted: string | undefined) => quoted ?? `"${field.replaceAll('"', '""')}"`,
  );
}

function parseRecords(text: string, delimiter: string): string[][] {
  // For each row of another length than the first, the parser makes an error and throws it away.
  // Without their stack traces a ragged file is read several times faster.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
    });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Every row of the file, the empty ones too, with the line on which it starts. */
export function parseRows({ body, lineCount, isAnki }: Preamble, separator: string | null): Row[] {
  const delimiter = separator ?? noSeparator;
  const isTyped = separator === null || typedSeparators.includes(separator);
  const text = (isTyped ? tidyTypedList(body, separator) : body).trimEnd();
  let nextLine = lineCount + 1;
  return parseRecords(withStrayQuotesEscaped(text, delimiter, isAnki), delimiter).map((cells) => {
    const line = nextLine;
    nextLine += cells.join('').split('\n').length;
    return { line, cells };
  });
}

/** A code fence or a table's rule, as in a list copied from a chat or a web page. */
const markdown = /^(```\w*|:?-{3,}:?)$/;

function whyNotText(row: Row, isAnki: boolean): string | undefined {
  const cells = filledCells(row);
  if (cells.length === 0) return emptyRow;
  if (isAnki && row.cells.length === 1 && row.cells[0]?.startsWith('#')) return 'a comment';
  return cells.every((cell) => markdown.test(cell)) ? 'Markdown formatting' : undefined;
}

export function rowsWithText(
  all: readonly Row[],
  isAnki: boolean,
): { rows: Row[]; skipped: Skipped[] } {
  const rows: Row[] = [];
  const skipped: Skipped[] = [];
  for (const row of all) {
    const reason = whyNotText(row, isAnki);
    if (reason) skipped.push({ line: row.line, reason });
    else rows.push(row);
  }
  if (rows.length === 0) throw new Unreadable('it holds no cards');
  return { rows, skipped };
}
