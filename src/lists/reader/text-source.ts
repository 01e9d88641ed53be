import { entryIn } from '../../arrays.js';
import type { ReadingOptions } from '../../decks/deck.js';
import { fieldCleaner, hasAnkiMarkup, type Html, pictureIn, withTagsMasked } from './anki-text.js';
import { chooseSeparator } from './choose-separator.js';
import { decode, type Decoded } from './decode.js';
import { type Preamble, readPreamble } from './preamble.js';
import { type Skipped, unreadable } from './reading.js';
import type { Row } from './row.js';
import { type Splitter, splitterFor } from './splitters.js';
import type { OpenFile, Source } from './table.js';

export function openText(bytes: Buffer, isFound: (picture: string) => boolean): OpenFile {
  const decodings = new Map<string | undefined, Promise<Decoded>>();
  return async (options) => {
    if (options.sheet !== undefined) throw unreadable('--sheet is for an .xlsx workbook');
    const decoded = entryIn(decodings, options.encoding, () => decode(bytes, options.encoding));
    return textSource(await decoded, options, isFound);
  };
}

async function textSource(
  { text, encoding }: Decoded,
  options: ReadingOptions,
  isFound: (picture: string) => boolean,
): Promise<Source> {
  const note = withoutNoteMarks(text);
  const preamble = readPreamble(note.text);
  const { body, isAnki, reserved } = preamble;
  const html = htmlIn(preamble);

  const sample = html === 'none' ? body : withTagsMasked(body);
  const guess = chooseSeparator(sample, { isAnki, reserved }, preamble.separator);
  const splitter = splitterFor(options.separator ?? guess.used);
  const tidy = isAnki || html !== 'none' ? await fieldCleaner(html) : undefined;
  const clean =
    tidy || body.includes('![')
      ? (cell: string) => pictureIn(cell, isFound) ?? tidy?.(cell) ?? cell
      : undefined;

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

// What Obsidian and its flashcard plug-ins write among the cards of a Markdown note.

const yamlKey = /[\w-]+:.*\n/.source;
const yamlLine = /(?:[\w-][\w -]*:.*|[ -] .*)?\n/.source;
const yamlBlock = `${yamlKey}(?:(?!---\\n)${yamlLine}){0,50}?---`;
const hasUsualKey = /(?=(?:(?!---\n).*\n){0,50}?(?:tags?|title|date|aliases|created|cards-deck):)/
  .source;
/** Without a usual key, and with more such lines after it, it is only cards between two rules. */
const frontMatter = new RegExp(
  `^---\\n(?:${hasUsualKey}${yamlBlock}|${yamlBlock}(?!\\n+[^:\\n]+: ))(?=\\n|$)`,
);

const linesWithoutCards = [
  frontMatter,
  /^(?:TARGET DECK|FILE TAGS)(?::.*|\n.*)/gm,
  /^<!--(?:(?!-->).)*--> *$/gm,
  /^#(?:flashcards?|card)\b\S*(?: #\S+)* *$/gm,
];
/** At the end of a card's own line. */
const marksOnCards = / ?<!--(?:ID|SR):[^<>\n]*-->| #(?:flashcard|card)(?= *$)/gm;

/** A card that is asked both ways has three colons where the others have two. */
const twoColons = /[^:]::[^:]/;
const threeColons = /(?<!:):::(?!:)/g;

const lineText = /.+/g;

/** The lines that hold no card are left empty, so that the others keep their numbers. */
function withoutNoteMarks(note: string): { text: string; skipped: Skipped[] } {
  const emptied = linesWithoutCards.reduce(
    (text, pattern) => text.replace(pattern, (lines) => lines.replace(lineText, '')),
    note,
  );
  const unmarked = emptied.replace(marksOnCards, '');
  const text = twoColons.test(unmarked) ? unmarked.replace(threeColons, '::') : unmarked;
  return { text, skipped: emptied === note ? [] : emptiedLines(note, emptied) };
}

function emptiedLines(before: string, after: string): Skipped[] {
  const linesAfter = after.split('\n');
  return before.split('\n').flatMap((text, index): Skipped[] => {
    if (text === linesAfter[index]) return [];
    return [{ line: index + 1, kind: 'not-a-card', reason: "a note's settings or comment" }];
  });
}
