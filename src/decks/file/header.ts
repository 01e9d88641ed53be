import { headingsIn } from './heading-words.js';
import { otherScript, share } from './measures.js';
import type { Row } from './table.js';

export type Verdict = Readonly<{ isHeader: boolean; isSure: boolean }>;

const pattern = (cell = ''): string => cell.trim().replace(/\d+/g, '0');

/** Whether the first of some rows is a header: by its words, and by how unlike the others it looks. */
export function judgeHeader([top, ...rest]: readonly Row[]): Verdict {
  const below = rest.filter(({ cells }) => cells.join() !== top?.cells.join());
  // A cell that comes again below, as in `French,chat` or `word 1`, `word 2`, shows nothing.
  const cells = (top?.cells ?? []).slice(0, 26).flatMap((cell, column) => {
    const others = below.flatMap((row) => row.cells[column]?.trim() || []);
    if (!cell.trim() || others.some((other) => pattern(other) === pattern(cell))) return [];
    const isAbove = (test: (other: string) => boolean): boolean =>
      others.length >= 2 && share(others, test) >= 0.9;
    const isForeign =
      /\p{sc=Latin}/u.test(cell) &&
      !otherScript.test(cell) &&
      isAbove((other) => !/\p{sc=Latin}/u.test(other));
    const isOdd =
      isForeign || (/^\s*\p{Lu}/u.test(cell) && isAbove((other) => /^\p{Ll}/u.test(other)));
    return { text: cell.trim(), words: headingsIn(cell.trim()), isForeign, isOdd };
  });
  const known = cells.filter(({ words }) => words.length <= 2 && words.every(Boolean));
  const meanings = new Set(known.map(({ words }) => words.map((word) => word?.meaning).join()));
  const odd = cells.filter(({ isOdd }) => isOdd).length;

  // `es,it` is two languages, and also a German word with its meaning.
  if (meanings.size >= 2) {
    const mayBeWords = cells.every(({ text }) => /^(?!en)\p{Ll}{2}$/u.test(text));
    return { isHeader: !mayBeWords, isSure: !mayBeWords };
  }
  if (known.length > 0 && odd === cells.length) return { isHeader: true, isSure: true };
  if (odd >= 2 || cells.some(({ isForeign }) => isForeign))
    return { isHeader: true, isSure: false };
  const mentions = cells.filter(
    ({ words }) => words.length <= 3 && words.some((word) => word && word.meaning.length > 1),
  );
  if (known.length === 0) return { isHeader: false, isSure: mentions.length < 2 };
  // `mot,word` and `ja,yes` are likely pairs; with capitals or more columns, likely headings.
  const isPair = cells.length <= 2 && cells.some(({ text }) => /^\p{Ll}/u.test(text));
  const isTranslation = known.length > 1 || cells.some(({ text }) => text.length <= 2);
  return { isHeader: !isPair, isSure: isPair && isTranslation };
}
