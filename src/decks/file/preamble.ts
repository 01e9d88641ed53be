import { parseSeparator } from './separator.js';

/** What the lines at the top of an Anki export, or Excel's `sep=` line, say about the rest. */
export interface Preamble {
  readonly lineCount: number;
  readonly body: string;
  readonly isAnki: boolean;
  readonly separator: string | null | undefined;
  readonly html: boolean | undefined;
  readonly columnNames: { readonly line: number; readonly text: string } | undefined;
  /** Columns that hold no card text, from 0, with what they do hold. */
  readonly reserved: ReadonlyMap<number, string>;
}

const reservedKeys = ['guid column', 'notetype column', 'deck column', 'tags column'];
const ankiKeys = ['separator', 'html', 'columns', 'tags', 'deck', 'notetype', ...reservedKeys];

/** A spreadsheet pads these lines with separators, and the value may itself be one. */
function withoutPadding(value: string): string {
  return /^ *([^\t ,;|]+)/.exec(value)?.[1] ?? (value.replace(/^ +(?=.)/, '').charAt(0) || value);
}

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
  const valueOf = (key: string): string => withoutPadding(keys.get(key)?.text ?? '');
  const reserved = reservedKeys
    .filter((key) => /^[1-9]\d*$/.test(valueOf(key)))
    .map((key) => [Number(valueOf(key)) - 1, key.replace(' column', '')] as const);
  const { lineCount, offset } = isAnki ? afterKeys : afterExcel;
  return {
    lineCount,
    body: text.slice(offset),
    isAnki,
    separator: valueOf('separator') === '' ? excel?.[1] : parseSeparator(valueOf('separator')),
    html: keys.has('html') ? valueOf('html').toLowerCase() !== 'false' : undefined,
    columnNames: keys.get('columns'),
    reserved: new Map(reserved),
  };
}
