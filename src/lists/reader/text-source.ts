import { isUtf8 } from 'node:buffer';
import { entryIn } from '../../arrays.js';
import type { ReadingOptions } from '../../decks/deck.js';
import { fieldCleaner, hasAnkiMarkup, pictureIn, withTagsMasked } from './anki-text.js';
import { chooseSeparator } from './choose-separator.js';
import { decode, type Decoded } from './decode.js';
import { decodedToHold, linesNear, separatorsFor } from './near-example.js';
import { withoutNoteMarks } from './note-marks.js';
import { type Preamble, readPreamble } from './preamble.js';
import { unreadable } from './reading.js';
import type { Row } from './row.js';
import { type Splitter, splitterFor } from './splitters.js';
import { firstLinesKept, type OpenFile, type Source } from './table.js';

export function openText(bytes: Buffer, isFound: (picture: string) => boolean): OpenFile {
  const decodings = new Map<string | undefined, Promise<Decoded>>();
  function decodedFor({ sheet, encoding }: ReadingOptions): Promise<Decoded> {
    if (sheet !== undefined) throw unreadable('--sheet is for an .xlsx workbook');
    return entryIn(decodings, encoding, () => decode(bytes, encoding));
  }

  return {
    read: async (options) => textSource(await decodedFor(options), options.separator, isFound),
    async waysTo(example, options) {
      const likeliest = await decodedFor(options);
      const isSettled = options.encoding !== undefined || isUtf8(bytes);
      const { text, encoding } = isSettled ? likeliest : decodedToHold(example, bytes, likeliest);
      const near = linesNear(example, text);
      const separators =
        options.separator === undefined ? separatorsFor(example, near) : [options.separator];
      return Promise.all(
        separators.map((name) => textSource({ text: near, encoding }, name, isFound)),
      );
    },
  };
}

const longestStartShown = 20_000;

async function textSource(
  { text, encoding }: Decoded,
  given: string | undefined,
  isFound: (picture: string) => boolean,
): Promise<Source> {
  const note = withoutNoteMarks(text);
  const preamble = readPreamble(note.text);
  const { body, isAnki, reserved } = preamble;
  const html = htmlIn(preamble);
  const separator =
    given === undefined
      ? chooseSeparator(
          html ? withTagsMasked(body) : body,
          { isAnki, reserved },
          preamble.separator,
        )
      : { used: given, isDoubtful: false, alternatives: [] };
  const splitter = splitterFor(separator.used);
  const hasMarkup = isAnki || html;
  const tidy = hasMarkup ? await fieldCleaner(html) : (cell: string) => cell;
  const clean =
    hasMarkup || body.includes('![')
      ? (cell: string) => pictureIn(cell, tidy, isFound) ?? tidy(cell)
      : undefined;

  return {
    rows: bodyRows(preamble, splitter),
    layout: { isAnki, reserved, clean, header: declaredHeader(preamble, splitter) },
    firstLines: body
      .slice(0, longestStartShown)
      .split('\n')
      .filter((line) => line.trim())
      .slice(0, firstLinesKept),
    encoding,
    separator: { ...separator, used: splitter.name },
    skipped: note.skipped,
  };
}

function htmlIn({ html, body }: Preamble): boolean {
  return html ? html.toLowerCase() !== 'false' : hasAnkiMarkup(body);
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
