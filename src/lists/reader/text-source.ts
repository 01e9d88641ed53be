import { entryIn } from '../../arrays.js';
import { fieldCleaner, hasAnkiMarkup, type Html, withTagsMasked } from './anki-text.js';
import { chooseSeparator } from './choose-separator.js';
import { decode, type Decoded } from './decode.js';
import { withoutNoteMarks } from './note-marks.js';
import { type Preamble, readPreamble } from './preamble.js';
import { type ReadingOptions, refusal } from './reading.js';
import type { Row } from './row.js';
import type { OpenFile, Source } from './source.js';
import { type Splitter, splitterFor } from './splitters.js';

export function openText(bytes: Buffer): OpenFile {
  const decodings = new Map<string | undefined, Promise<Decoded>>();
  return async (options) => {
    if (options.sheet !== undefined) throw refusal('option', '--sheet is for an .xlsx workbook');
    const decoded = entryIn(decodings, options.encoding, () => decode(bytes, options.encoding));
    return textSource(await decoded, options);
  };
}

async function textSource({ text, encoding }: Decoded, options: ReadingOptions): Promise<Source> {
  const note = withoutNoteMarks(text);
  const preamble = readPreamble(note.text);
  const { body, isAnki, reserved } = preamble;
  const html = htmlIn(preamble);

  const sample = html === 'none' ? body : withTagsMasked(body);
  const guess = chooseSeparator(sample, { isAnki, reserved }, preamble.separator);
  const splitter = splitterFor(options.separator ?? guess.used);
  const clean = isAnki || html !== 'none' ? await fieldCleaner(html) : undefined;

  return {
    rows: bodyRows(preamble, splitter),
    layout: { isAnki, reserved, clean, header: declaredHeader(preamble, splitter) },
    encoding,
    separator: { ...guess, used: splitter.name },
    skipped: note.skipped,
    guessedHtml: html === 'guessed',
  };
}

function htmlIn({ html, body }: Preamble): Html {
  if (html) return html.toLowerCase() === 'false' ? 'none' : 'declared';
  return hasAnkiMarkup(body) ? 'guessed' : 'none';
}

function bodyRows({ body, lineCount, isAnki }: Preamble, { split }: Splitter): Row[] {
  // Blank lines stand in for the preamble, so that each row has its line's number in the file.
  const rows = split('\n'.repeat(lineCount) + body, isAnki);
  return rows.filter(({ line }) => line > lineCount);
}

/** From Anki's `#columns:` line. */
function declaredHeader({ columnNames }: Preamble, { split }: Splitter): Row | undefined {
  if (!columnNames) return undefined;
  const cells = split(columnNames.text, false).flatMap((row) => row.cells);
  return { line: columnNames.line, cells };
}
