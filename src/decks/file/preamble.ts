import type { Layout } from './table.js';

/** What the lines at the top of an Anki export, or Excel's `sep=` line, say about the rest. */
export interface Preamble extends Pick<Layout, 'isAnki' | 'reserved'> {
  readonly lineCount: number;
  readonly body: string;
  readonly separator: string | undefined;
  readonly html: boolean | undefined;
  readonly columnNames: { readonly line: number; readonly text: string } | undefined;
}

const reservedKeys = ['guid column', 'notetype column', 'deck column', 'tags column'];
const ankiKeys = ['separator', 'html', 'columns', 'tags', 'deck', 'notetype', ...reservedKeys];

export function readPreamble(text: string): Preamble {
  const excel = /^"?sep=(.)"?[\t ,;|]*(?:\n|$)/i.exec(text);
  const keys = new Map<string, { line: number; text: string }>();
  const topLine = /("?)#([^:\n]*)(?::([^\n]*))?(?:\n|$)|(?:```\w*)?[\t ,;|]*\n/y;
  const afterExcel = { lineCount: excel ? 1 : 0, offset: excel?.[0].length ?? 0 };
  let afterKeys = afterExcel;
  topLine.lastIndex = afterExcel.offset;
  for (let line = afterExcel.lineCount + 1, match; (match = topLine.exec(text)); line++) {
    const [, quote, name = '', value] = match;
    const key = name.trim().toLowerCase();
    // Anki quotes a card that starts with #, and a spreadsheet may quote one of these lines.
    if (quote && !ankiKeys.includes(key)) break;
    if (value === undefined) continue;
    keys.set(key, { line, text: value.replaceAll('"', '') });
    afterKeys = { lineCount: line, offset: topLine.lastIndex };
  }
  const isAnki = ankiKeys.some((key) => keys.has(key));
  // A spreadsheet pads these lines with separators, and the value may itself be one.
  const valueOf = (key: string): string | undefined =>
    /^ *([^\t ,;|]+|.)/.exec(keys.get(key)?.text ?? '')?.[1];
  const { lineCount, offset } = isAnki ? afterKeys : afterExcel;
  return {
    lineCount,
    body: text.slice(offset).trimEnd(),
    isAnki,
    separator: valueOf('separator') ?? excel?.[1],
    html: keys.has('html') ? valueOf('html')?.toLowerCase() !== 'false' : undefined,
    columnNames: keys.get('columns'),
    reserved: new Map(reservedKeys.map((key) => [Number(valueOf(key)) - 1, key])),
  };
}
