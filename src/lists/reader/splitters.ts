import { range } from '../../arrays.js';
import { characterCount, quoted, safeText } from '../../text/safe-text.js';
import { labelledRows, rowsUnderHeadings } from './blocks.js';
import { cut, type Separator, withoutBlankEnd } from './cut.js';
import { bullet, placeholders, withoutInlineMarks, withoutListMarks } from './list-marks.js';
import { commonest, latinLetter, nonLatinLetter } from './measures.js';
import { unreadable } from './reading.js';
import { commonWidth, filledCells, neverInText, type Row, shareEven } from './row.js';
import { pairUpLines } from './two-lines.js';
import { trust } from './weights.js';

type Split = (text: string, isAnki: boolean) => Row[];

/** One way to turn text into rows. `trust` is how unlikely it is to fit a file by chance. */
export type Splitter = Readonly<{ name: string; trust: number; split: Split }>;

function cutAt(separator: Separator): Split {
  return (text, isAnki) => cut(text, separator, isAnki);
}

function typedList(split: Split): Split {
  return (text, isAnki) => split(withoutListMarks(text), isAnki);
}

/** Among lines of two parts, a later sign is the back's own. */
function cutOnce(separator: string, split: Split = cutAt(separator)): Split {
  return (text, isAnki) => {
    const rows = split(text, isAnki);
    if (commonWidth(rows.filter(({ cells }) => cells.length > 1)) > 2) return rows;
    return rows.map((row) => {
      const [front = '', ...rest] = row.cells;
      return filledCells(row).length > 2 ? { ...row, cells: [front, rest.join(separator)] } : row;
    });
  };
}

const wholeLine = /.+/g;

/** For lines that have no separator: `markCut` puts `neverInText` where a line is to be cut. */
function cutAtMarks(markCut: (line: string) => string): Split {
  return (text) => cut(text.replace(wholeLine, markCut), neverInText);
}

/** `chat (cat)`, `chat [cat]`, or the same with full-width brackets. */
const backInBrackets = /^([^([（]+)[([（](.*)[)\]）] *$/;

function markBrackets(line: string): string {
  return line.replace(backInBrackets, `$1${neverInText}$2`);
}

/** Marks the space before the second script starts, as in `чёрная кошка black cat`. */
function markScriptChange(line: string): string {
  const firstNonLatin = line.search(nonLatinLetter);
  if (firstNonLatin < 0) return line;
  const change = Math.max(line.search(latinLetter), firstNonLatin);
  const space = line.lastIndexOf(' ', change);
  return space > 0 ? line.slice(0, space) + neverInText + line.slice(space) : line;
}

const markedSpan = /\*\*([^*]+)\*\*|`([^`]+)`|\b_([^_]+)_\b/g;

/** A line of nothing but spans in bold, code or italics has a cell for each. */
function markSpans(line: string): string {
  const text = line.replace(bullet, '');
  const spans = [...text.matchAll(markedSpan)].map(([, ...texts]) => texts.join(''));
  return text.replace(markedSpan, '').trim() === '' ? spans.join(neverInText) : line;
}

const lineWithoutPlainDash = /^(?!.* - )/;
/** Any dash with a space on at least one side: `œuf – egg` or `eau -water`, but not `t-shirt` or `-->`. */
const looseDash = /(?: [-–—](?![-–—>]) ?|(?<![-–—<])[-–—] )/;
const upToLooseDash = new RegExp(`${lineWithoutPlainDash.source}(.*?)${looseDash.source}`, 'gm');

/** Left on a cell, the extra space would make its line look like a title's prose. */
const dashAndSpaces = / - {2,}/g;

function cutAtDashes(text: string): Row[] {
  return cut(text.replace(upToLooseDash, '$1 - ').replace(dashAndSpaces, ' - '), ' - ');
}

const spacedSigns = /^ [\p{P}\p{S}]+ $/u;
const specialInPattern = /[$()*+.?[\\\]^{|}]/g;

/** A line without ` = ` is cut at `= ` or ` =`, since people forget one of the spaces. */
function cutAtSpaced(separator: string): Split {
  const signs = separator.trim().replace(specialInPattern, '\\$&');
  const noSign = String.raw`[^\p{S}:-]`;
  const halfSpaced = new RegExp(` ${signs}(?=${noSign})|(?<=${noSign})${signs} `, 'u');
  const mended = (line: string): string =>
    line.includes(separator) ? line : line.replace(halfSpaced, () => separator);
  return (text, isAnki) => cut(text.replace(wholeLine, mended), separator, isAnki);
}

/** The `| --- | --- |` or `|-|-|` under a Markdown table's header. */
const markdownTableRule = /^(?=.*\|)(?=.*-)[ |:-]+$/m;
const lineWithoutPipe = /^[^|\n]+$/gm;

/** Around a Markdown table, the lines without a pipe are prose. */
function cutAtPipes(text: string, isAnki: boolean): Row[] {
  if (!markdownTableRule.test(text)) return cut(text, '|', isAnki);
  return cut(withoutInlineMarks(text).replace(lineWithoutPipe, placeholders.prose), '|');
}

/** Quoted text is matched too, so that the separators inside it are passed over. */
const quotedTextOrSeparator = /"[^"]*"|[\t,;:|=]| - /g;
const oneLineSampleLength = 2000;

/** In `chat,cat;lit,bed`, the first separator parts sides, and the commonest other one cards. */
function cutCardsOnOneLine(text: string): Row[] {
  const matches = text.slice(0, oneLineSampleLength).match(quotedTextOrSeparator) ?? [];
  const [betweenSides = '', ...later] = matches.filter((match) => !match.startsWith('"'));
  const betweenCards = commonest(later.filter((separator) => separator !== betweenSides));
  if (!betweenCards || !later.includes(betweenSides)) return [];
  return cut(text.replaceAll(betweenCards, '\n'), betweenSides);
}

const cellSeparator = /[\t,;|]/g;

/** For cells that only seem to run over several lines: neither quotes nor a missing tab join any. */
function cutEachLine(text: string, isAnki: boolean): Row[] {
  const found: string[] = text.slice(0, oneLineSampleLength).match(cellSeparator) ?? [];
  const separator = found.includes('\t') ? '\t' : (commonest(found) ?? '\t');
  return withoutBlankEnd(text)
    .split('\n')
    .map((line, index) => ({
      line: index + 1,
      cells: cut(line, separator, isAnki)[0]?.cells ?? [],
    }));
}

const runOfTabs = /\t+/y;

/** Rows of one width, since a cell that is missing from the end is not the next column's. */
function cutAtTabRuns(text: string): Row[] {
  const rows = cut(text, runOfTabs);
  const width = commonWidth(rows);
  return rows.map(({ line, cells }) => ({
    line,
    cells: cells.concat(range(width - cells.length).map(() => '')),
  }));
}

/** In `casa,house, home` among rows of two cells, the comma with a space is the card's own. */
function cutAtCommas(text: string, isAnki: boolean): Row[] {
  const rows = cut(text, ',', isAnki);
  const width = commonWidth(rows);
  return rows.map((row) => {
    if (width < 2 || row.cells.length <= width) return row;
    const cells = row.cells
      .join(neverInText)
      .replaceAll(`${neverInText} `, ', ')
      .split(neverInText);
    return cells.length === width ? { ...row, cells } : row;
  });
}

/** Two spaces or more, or the wide space of Chinese and Japanese. */
const wideGap = /[ \xa0]{2,}|\u3000+/y;

/** Spaces at the end of a line cannot be seen, and part nothing. */
function cutAtWideGaps(text: string): Row[] {
  return cut(
    text.replace(wholeLine, (line) => line.trimEnd()),
    wideGap,
  );
}

/** Where two fit equally well, the earlier is taken. */
const namedSplitters = (): Splitter[] => [
  { name: 'cards', trust: trust.cards, split: cutCardsOnOneLine },
  { name: 'tab', trust: trust.tab, split: cutAt('\t') },
  { name: 'tabs', trust: trust.tab, split: cutAtTabRuns },
  { name: 'semicolon', trust: trust.semicolon, split: cutAt(';') },
  { name: 'comma', trust: trust.comma, split: cutAtCommas },
  { name: 'pipe', trust: trust.pipe, split: cutAtPipes },
  { name: ' - ', trust: trust.dash, split: typedList(cutOnce(' - ', cutAtDashes)) },
  { name: 'spans', trust: trust.dash, split: cutAtMarks(markSpans) },
  { name: ': ', trust: trust.spacedColon, split: typedList(cutOnce(': ')) },
  { name: 'spaces', trust: trust.spaces, split: typedList(cutAtWideGaps) },
  { name: 'colon', trust: trust.colon, split: cutOnce(':') },
  { name: 'script', trust: trust.script, split: typedList(cutAtMarks(markScriptChange)) },
  { name: 'brackets', trust: trust.brackets, split: typedList(cutAtMarks(markBrackets)) },
  { name: 'space', trust: trust.space, split: cutAt(' ') },
  { name: 'none', trust: trust.none, split: typedList(cutAt(neverInText)) },
  { name: 'line', trust: trust.line, split: pairUpLines },
  { name: 'labels', trust: trust.labels, split: labelledRows },
  { name: 'headings', trust: trust.line, split: rowsUnderHeadings },
  { name: 'unjoined', trust: 0, split: cutEachLine },
];

/** As in `well-known`, `and/or` or `snake_case`. */
export const wordJoiner = /^[-/_]$/;

const characterNames = new Map([
  ['\t', 'tab'],
  [';', 'semicolon'],
  [',', 'comma'],
  ['|', 'pipe'],
  [':', 'colon'],
  [' ', 'space'],
]);

const shortSeparator = /^[^"\n]{1,12}$/u;
export const canSeparate = (text: string): boolean => shortSeparator.test(text);
const unicodeEscape = /\\u[\da-f]{4}/gi;
const beyondPrintableAscii = /[^ -~]/gu;

/** Turns a typed `\t` or `\u009b` into its character. */
function unescaped(text: string): string {
  return text
    .replace('\\t', '\t')
    .replace(unicodeEscape, (escape) => String.fromCharCode(parseInt(escape.slice(2), 16)));
}

/** Writes each character that is unsafe to print as an escape, such as `\u009b`. */
function printable(text: string): string {
  return text.replace(beyondPrintableAscii, (character) => {
    if (safeText(character) === character) return character;
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** From a splitter's name, or from the separator itself. */
export function splitterFor(given: string): Splitter {
  const separator = unescaped(given);
  const wantedName = characterNames.get(separator) ?? separator.toLowerCase();
  const named = namedSplitters().find(({ name }) => name === wantedName);
  if (named) return named;
  if (!canSeparate(separator)) {
    throw unreadable(`${quoted(given)} is not a short separator`);
  }
  return {
    name: printable(separator),
    trust: trustIn(separator),
    split: typedList(
      cutOnce(separator, spacedSigns.test(separator) ? cutAtSpaced(separator) : undefined),
    ),
  };
}

function trustIn(separator: string): number {
  if (wordJoiner.test(separator)) return trust.wordJoiner;
  return characterCount(separator) > 1 ? trust.longerSigns : trust.oneSign;
}

/** What words and sentences themselves are written with. */
const ordinaryPunctuation = /[.,;'’`"?!()[\]（）]/u;
const unusualSign = new RegExp(String.raw`(?!${ordinaryPunctuation.source})[\p{P}\p{S}]`, 'u');
/** ` => ` or `::` with text on both sides. */
const runOfSigns = new RegExp(String.raw`(?<=\S) ?(?:${unusualSign.source}){1,10} ?(?=\S)`, 'gu');

/** Runs of tabs line columns up, and are no empty cells, where taking each as one makes the rows more even. */
function areLinedUp(lines: readonly string[]): boolean {
  const evenness = (separator: Separator): number => shareEven(cut(lines.join('\n'), separator));
  return lines.some((line) => /\S\t\t+\S/.test(line)) && evenness(runOfTabs) > evenness('\t');
}

/** Those worth trying on some lines, with the two runs of signs that the most lines hold. */
export function splittersFor(lines: readonly string[]): Splitter[] {
  const runs = lines.flatMap((line) => [
    ...new Set(withoutInlineMarks(line).replace(/\s+/g, ' ').match(runOfSigns)),
  ]);
  const first = commonest(runs);
  const second = commonest(runs.filter((run) => run !== first));
  const unnamed = [first, second, '='].filter((run) => run !== undefined);
  const plausible = namedSplitters()
    .filter(({ name }) => name !== 'cards' || lines.length <= 1)
    .filter(({ name }) => name !== 'tabs' || areLinedUp(lines));
  return [...plausible, ...unnamed.map(splitterFor)];
}
