import { headingsIn } from './heading-words.js';
import { share } from './measures.js';
import type { Row } from './row.js';

export type Verdict = 'header' | 'likely header' | 'likely card' | 'card';

const pattern = (cell: string): string => cell.replace(/\d+/g, '0');

/** Whether the first of some rows is a header: by its words, and by how unlike the rest it looks. */
export function judgeTop([top, ...rest]: readonly Row[]): Verdict {
  const names = top?.cells.slice(0, 26) ?? [];
  const below = rest.filter(({ cells }) => names.some((name, column) => name !== cells[column]));
  const cells = names.flatMap((cell, column) => {
    const [text, others] = [cell.trim(), below.flatMap((row) => row.cells[column]?.trim() || [])];
    // A cell that comes again below, as in `French,chat` or `word 1`, `word 2`, shows nothing.
    if (!text || others.map(pattern).includes(pattern(text))) return [];
    const isAbove = (style: RegExp): boolean =>
      others.length >= 2 && share(others, (other) => style.test(other)) >= 0.9;
    const isForeign = /^\p{sc=Latin}/u.test(text) && isAbove(/^\P{sc=Latin}+$/u);
    const isOdd = isForeign || (/^\p{Lu}/u.test(text) && isAbove(/^\p{Ll}/u));
    return { text, words: headingsIn(text), isForeign, isOdd };
  });
  const known = cells.filter(({ words }) => words.length <= 2 && words.every(Boolean));
  const meanings = new Set(known.map(({ words }) => JSON.stringify(words)));
  const mentions = cells.filter(({ words }) => words.some(Boolean));
  const odd = cells.filter(({ isOdd }) => isOdd);
  // `es,it` is two languages, and also a German word with its meaning.
  const mayBeWords = cells.every(({ text }) => /^(?!en)\p{Ll}{2}$/u.test(text));
  if (meanings.size >= 2) return mayBeWords ? 'likely card' : 'header';
  if (known.length > 0 && odd.length === cells.length) return 'header';
  if (odd.length >= 2 || odd.some(({ isForeign }) => isForeign)) return 'likely header';
  if (cells.some(({ words }) => words.length > 4)) return 'card';
  if (known.length === 0) return mentions.length < 2 ? 'card' : 'likely card';
  // `mot,word` and `ja,yes` are pairs; with capitals or more columns they may well be headings.
  if (cells.length > 2 || cells.every(({ text }) => /^\P{Ll}/u.test(text))) return 'likely header';
  return known.length > 1 || cells.some(({ text }) => text.length <= 2) ? 'card' : 'likely card';
}
