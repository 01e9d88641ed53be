import type { Row } from './row.js';

/** Cuts lines at a pattern. Quotes work as in CSV, but one that is never closed is only text. */
export function cut(text: string, separator: string, isAnki = false): Row[] {
  const pad = separator.includes(' ') ? '' : ' *';
  // Quizlet quotes nothing, so there a quote that runs on into a line with a tab is a stray one.
  const notOverRows = separator === '\t' && !isAnki ? '(?![^"\\n]*\\n[^"\\t]*\\t)' : '';
  const inQuotes = `${pad}"${notOverRows}([^"]*(?:""[^"]*){0,10000})"${pad}`;
  const comment = isAnki ? '(?<![^\\n])#[^\\n]*|' : '';
  const field = new RegExp(`(?:${inQuotes}|(${comment}[^\\n]*?))(?:(${separator})|\\n|$)`, 'gy');
  const [rows, cells]: [Row[], string[]] = [[], []];
  let [line, height] = [1, 1];
  for (const [, inside, bare = '', goesOn] of text.trimEnd().matchAll(field)) {
    cells.push(inside?.replaceAll('""', '"') ?? bare);
    if (inside?.includes('\n')) height += inside.split('\n').length - 1;
    if (goesOn) continue;
    rows.push({ line, cells: cells.splice(0) });
    [line, height] = [line + height, 1];
  }
  // After the last row, the pattern matches once more at the very end.
  return rows.at(-1)?.cells.join() === '' ? rows.slice(0, -1) : rows;
}
