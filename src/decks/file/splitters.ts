import { at, chunks } from '../../arrays.js';
import { quoted, safeText } from '../../text/safe-text.js';
import { cut, type Separator } from './cut.js';
import { commonest, nonLatinLetter } from './measures.js';
import { refusal } from './reading.js';
import type { Row } from './row.js';

type Split = (text: string, isAnki: boolean) => Row[];

/** One way to turn text into rows. `trust` is how unlikely it is to fit a file by chance. */
export type Splitter = Readonly<{ name: string; trust: number; split: Split }>;

const marker = /^ *(?:\d+[.)]|[-*•])[ \t]+/gm;
const bold = /\B\*\*([^*\n]+)\*\*\B/g;

function by(separator: Separator): Split {
  return (text, isAnki) => cut(text, separator, isAnki);
}

/** For lists that people type: bullets, numbers, bold and `#` headings are no part of a card. */
function typed(split: Split, markedShare = 0.75): Split {
  return (text, isAnki) => {
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    const isMarked = count(marker) >= Math.max(2, count(/^ *[^\s#]/gm) * markedShare);
    const plain = (isMarked ? text.replace(marker, '') : text).replace(bold, '$1');
    return split(plain.replace(/^#+ .*/gm, '# heading'), isAnki);
  };
}

/** For a splitter that marks its cut in a line with NUL, which no text file holds. */
const marking = (mark: (line: string) => string): Split =>
  typed((text) => cut(text.replace(/.+/g, mark), '\0'));

const inBrackets = marking((line) => line.replace(/^([^([（]+)[([（](.*)[)\]）] *$/, '$1\0$2'));

const atScriptChange = marking((line) => {
  const change = Math.max(line.search(/\p{sc=Latin}/u), line.search(nonLatinLetter));
  const space = nonLatinLetter.test(line) ? line.lastIndexOf(' ', change) : -1;
  return space > 0 ? `${line.slice(0, space)}\0${line.slice(space)}` : line;
});

const atDash = typed((text) =>
  cut(text.replace(/^(?!.* - )(.*?)(?: [-–—] ?|[-–—] )/gm, '$1 - '), ' - '),
);

/** Where a rule shows a Markdown table, the lines without a pipe are prose around it. */
function atPipes(text: string, isAnki: boolean): Row[] {
  if (!/^\|? ?:?-{3,}:? ?\|/m.test(text)) return cut(text, '|', isAnki);
  return cut(text.replace(bold, '$1').replace(/^[^|\n]+$/gm, '# prose'), '|');
}

function everyTwoLines(text: string): Row[] {
  const lines = cut(text.replace(/^ *[QA]: /gm, ''), '\0');
  const filled = lines.filter(({ cells }) => /^(?!# )\s*\S/.test(cells.join()));
  return chunks(filled, 2).map((two) => ({ ...at(two, 0), cells: two.flatMap((it) => it.cells) }));
}

/** The first mark parts the sides of a card, and the commonest other one parts the cards. */
function cardsOnOneLine(text: string): Row[] {
  const marks = text.slice(0, 2000).match(/"[^"]*"|[\t,;:|=]| - /g) ?? [];
  const [first = '', ...rest] = marks.filter((mark) => !mark.startsWith('"'));
  const between = commonest(rest.filter((mark) => mark !== first));
  return between && rest.includes(first) ? cut(text.replaceAll(between, '\n'), first) : [];
}

const characters = { tab: '\t', semicolon: ';', comma: ',', pipe: '|', colon: ':', space: ' ' };

/** Where two fit equally well, the earlier is taken. */
const named: readonly Splitter[] = [
  { name: 'cards', trust: 5, split: cardsOnOneLine },
  { name: 'tab', trust: 4, split: by('\t') },
  { name: 'semicolon', trust: 1, split: by(';') },
  { name: 'comma', trust: 1, split: by(',') },
  { name: 'pipe', trust: 1, split: atPipes },
  { name: ' - ', trust: 0.95, split: atDash },
  { name: ': ', trust: 0.9, split: typed(by(': ')) },
  { name: 'spaces', trust: 0.9, split: typed(by(/[ \xa0]{2,}|\u3000+/y)) },
  { name: 'colon', trust: 0.8, split: by(':') },
  { name: 'script', trust: 0.78, split: atScriptChange },
  { name: 'brackets', trust: 0.58, split: inBrackets },
  { name: 'space', trust: 0.5, split: by(' ') },
  { name: 'none', trust: 0.45, split: typed(by('\0')) },
  { name: 'line', trust: 0.4, split: typed(everyTwoLines, 0.4) },
];

const toCode = (one: string): string => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`;
const fromCode = (code: string): string => String.fromCharCode(parseInt(code.slice(2), 16));

/** From a name or the separator itself. A character that is unsafe to print goes as `\u009b`. */
export function splitterFor(given: string): Splitter {
  const text = given.replace('\\t', '\t').replace(/\\u[\da-f]{4}/gi, fromCode);
  const word = Object.entries(characters).find(([, one]) => one === text)?.[0];
  const known = named.find(({ name }) => name === (word ?? text.toLowerCase()));
  if (known) return known;
  if (!/^[^"\n]{1,12}$/.test(text)) throw refusal(`${quoted(given)} is not a short separator`);
  const name = text.replace(/[^ -~]/gu, (one) => (safeText(one) === one ? one : toCode(one)));
  return { name, trust: text.length > 1 ? 0.92 : 0.7, split: typed(by(text)) };
}

/** Those worth trying on some lines, with one for the run of signs that the most lines hold. */
export function splittersFor(lines: readonly string[]): Splitter[] {
  const signs = /(?<=\S) ?(?:(?![.,;'’"?!*()[\]（）\\])[\p{P}\p{S}]){1,10} ?(?=\S)/gu;
  const run = commonest(lines.flatMap((line) => [...new Set(line.match(signs))]));
  const plausible = named.filter(({ name }) => name !== 'cards' || lines.length === 1);
  return [...plausible, splitterFor(run ?? 'none'), splitterFor('=')];
}
