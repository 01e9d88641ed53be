import { parse } from 'csv-parse/sync';
import type { Preamble } from './preamble.js';
import type { Row } from './reading.js';

/** A bare list is parsed like any table, with a separator that no text file holds. */
const noSeparator = '\0';

/**
 * A quote that opens a field and never properly closes it is ordinary text, but a CSV parser
 * would read on into the next rows. This puts such fields, and comments, in quotes of their own.
 */
function withStrayQuotesEscaped(text: string, separator: string, hasComments: boolean): string {
  const boundary = `\\n|${separator.replace(/[^\w\s\0]/g, '\\$&')}`;
  const padding = separator.includes(' ') ? '' : ' *';
  const proper = `${padding}("[^"]*(?:""[^"]*)*")${padding}(?=${boundary}|$)`;
  const stray = `"[^\\n]*?(?=${boundary}|$)`;
  const comment = hasComments ? '(?<=^|\\n)#[^\\n]*|' : '';
  return text.replace(
    new RegExp(`${comment}(?<=^|${boundary})(?:${proper}|${stray})`, 'g'),
    (field: string, quoted: string | undefined) => quoted ?? `"${field.replaceAll('"', '""')}"`,
  );
}

/** Every row of the file, the empty ones too, with the line on which it starts. */
export function parseRows({ body, lineCount, isAnki }: Preamble, separator: string | null): Row[] {
  const delimiter = separator ?? noSeparator;
  const records = parse(withStrayQuotesEscaped(body.trimEnd(), delimiter, isAnki), {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
  });
  let nextLine = lineCount + 1;
  return records.map((cells) => {
    const line = nextLine;
    nextLine += cells.join('').split('\n').length;
    return { line, cells };
  });
}
