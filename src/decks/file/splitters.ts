import { chunks } from '../../arrays.js';
import { Problem } from '../../problem.js';
import { quoted, safeText } from '../../text/safe-text.js';
import { commonest, otherScript } from './measures.js';
import type { Row } from './table.js';

/** One way to turn text into rows. */
export interface Splitter {
  /** As `--separator` takes it. */
  readonly name: string;
  /** How unlikely it is to fit a file by chance. */
  readonly trust: number;
  readonly split: (text: string, isAnki: boolean) => Row[];
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Cuts lines at a pattern. Quotes work as in CSV, but one that is never closed is only text. */
function cut(text: string, separator: string, isAnki = false): Row[] {
  const pad = separator.includes(' ') ? '' : ' *';
  // Quizlet quotes nothing, so there a quote that runs on into a line with a tab is a stray one.
  const guard = separator === '\t' && !isAnki ? '(?![^"\\n]*\\n[^"\\t]*\\t)' : '';
  const inQuotes = `${pad}"${guard}([^"]*(?:""[^"]*){0,10000})"${pad}`;
  const plain = `${isAnki ? '(?<![^\\n])#[^\\n]*|' : ''}[^\\n]*?`;
  const field = new RegExp(`(?:${inQuotes}|(${plain}))(?:(${separator})|\\n|$)`, 'y');
  const rows: Row[] = [];
  for (let line = 1; field.lastIndex < text.length; line++) {
    const [cells, firstLine] = [[] as string[], line];
    for (let more: string | undefined = '?'; more;) {
      const [, inside, bare = '', next] = field.exec(text) ?? [];
      cells.push(inside?.replaceAll('""', '"') ?? bare);
      if (inside?.includes('\n')) line += inside.split('\n').length - 1;
      more = next;
    }
    // A copy is no larger than its cells, where a grown array has room for seventeen.
    rows.push({ line: firstLine, cells: cells.slice() });
  }
  return rows;
}

const marker = /^ *(?:\d+[.)]|[-*•])[ \t]+/gm;
const bold = /\B\*\*([^*\n]+)\*\*\B/g;

/** For lists that people type: bullets, numbers, bold and `#` headings are no part of a card. */
function typed(split: Splitter['split'], markedShare = 0.75): Splitter['split'] {
  return (text, isAnki) => {
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    const isMarked = count(marker) >= Math.max(2, count(/^ *[^\s#]/gm) * markedShare);
    const plain = (isMarked ? text.replace(marker, '') : text).replace(bold, '$1');
    return split(plain.replace(/^#+ .*/gm, '# heading'), isAnki);
  };
}

const at =
  (separator: string): Splitter['split'] =>
  (text, isAnki) =>
    cut(text, separator, isAnki);

const eachLine = (split: (line: string) => string[] | undefined): Splitter['split'] =>
  typed((text) =>
    text.split('\n').map((line, index) => ({ line: index + 1, cells: split(line) ?? [line] })),
  );

/** Where a rule shows a Markdown table, the lines without a pipe are prose around it. */
function atPipes(text: string, isAnki: boolean): Row[] {
  if (!/^\|? ?:?-{3,}:? ?\|/m.test(text)) return cut(text, '\\|', isAnki);
  return cut(text.replace(bold, '$1').replace(/^[^|\n]+$/gm, '# prose'), '(?<!\\\\)\\|');
}

const atDash = (line: string): string =>
  line.includes(' - ') ? line : line.replace(/ [-–—] ?|[-–—] /, ' - ');

function atScriptChange(line: string): string[] | undefined {
  const change = Math.max(line.search(/\p{sc=Latin}/u), line.search(otherScript));
  const space = otherScript.test(line) ? line.lastIndexOf(' ', change) : -1;
  return space > 0 ? [line.slice(0, space), line.slice(space)] : undefined;
}

function everyTwoLines(text: string): Row[] {
  const lines = cut(text.replace(/^ *[QA]: /gm, ''), '\0').filter(({ cells }) =>
    /^(?!# )\s*\S/.test(cells.join()),
  );
  return chunks(lines, 2).map((two) => ({
    line: two[0]?.line ?? 0,
    cells: two.flatMap(({ cells }) => cells),
  }));
}

/** The first mark parts the sides of a card, and the commonest other one parts the cards. */
function cardsOnOneLine(text: string): Row[] {
  const marks: string[] = text.slice(0, 2000).match(/[\t,;:|=]| - /g) ?? [];
  const between = commonest(marks.filter((mark) => mark !== marks[0])) ?? '\0';
  return cut(text, literal(between)).flatMap(({ line, cells }) =>
    cells.map((card) => ({ line, cells: card.split(marks[0] ?? '\0') })),
  );
}

const characters = { tab: '\t', semicolon: ';', comma: ',', pipe: '|', colon: ':', space: ' ' };

/** Where two fit equally well, the earlier is taken. */
const named: readonly Splitter[] = [
  { name: 'tab', trust: 4, split: at('\t') },
  { name: 'semicolon', trust: 1, split: at(';') },
  { name: 'comma', trust: 1, split: at(',') },
  { name: 'pipe', trust: 1, split: atPipes },
  { name: ' - ', trust: 0.95, split: typed((text) => cut(text.replace(/.+/g, atDash), ' - ')) },
  { name: ': ', trust: 0.9, split: typed(at(': ')) },
  { name: 'colon', trust: 0.8, split: at(':') },
  { name: 'spaces', trust: 0.9, split: typed(at('[ \xa0]{2,}|\u3000+')) },
  {
    name: 'brackets',
    trust: 0.8,
    split: eachLine((line) => /^([^([（]+).(.*)[)\]）]$/.exec(line.trim())?.slice(1)),
  },
  { name: 'script', trust: 0.78, split: eachLine(atScriptChange) },
  { name: 'space', trust: 0.5, split: at(' ') },
  { name: 'cards', trust: 0.9, split: cardsOnOneLine },
  { name: 'none', trust: 0.45, split: typed(at('\0')) },
  { name: 'line', trust: 0.4, split: typed(everyTwoLines, 0.4) },
];

/** From a splitter's name or the separator itself, in which `\t` and `\u009b` stand for theirs. */
export function splitterFor(given: string): Splitter {
  const text = given
    .replace('\\t', '\t')
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const [word = text.toLowerCase()] =
    Object.entries(characters).find(([, one]) => one === text) ?? [];
  const known = named.find(({ name }) => name === word);
  if (known) return known;
  if (!/^[^"\n]{1,12}$/.test(text)) {
    throw new Problem(
      'file',
      `${quoted(given)} is not a separator. Give --separator a name such as tab, or up to 12 characters`,
    );
  }
  const name = text.replace(/[^ -~]/gu, (one) =>
    safeText(one) === one ? one : `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return { name, trust: 0.92, split: typed(at(literal(text))) };
}

/** The named splitters, and one for the run of signs that the most lines hold. */
export function splittersFor(lines: readonly string[]): Splitter[] {
  const signs = /(?<=\S) ?(?:(?![.,;'’"?!*()[\]（）\\])[\p{P}\p{S}]){1,10} ?(?=\S)/gu;
  const run = commonest(lines.flatMap((line) => [...new Set(line.match(signs))]));
  return [...new Set([...named, splitterFor(run ?? 'none'), splitterFor('=')])];
}
