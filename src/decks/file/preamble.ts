import { parseSeparator } from './separator.js';

/** What the lines at the top of an Anki export, or Excel's `sep=` line, say about the rest. */
export interface Preamble {
  readonly lineCount: number;
  readonly body: string;
  readonly isAnki: boolean;
  readonly separator: string | null | undefined;
  readonly html: boolean;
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
  const keyLine = /"?#([^:\n]*)(?::([^\n]*))?(?:\n|$)|(?:```\w*)?[\t ,;|]*\n/y;
  let [offset, lineCount] = excel ? [excel[0].length, 1] : [0, 0];
  const withoutKeys = { lineCount, body: text.slice(offset) };
  keyLine.lastIndex = offset;
  for (let match = keyLine.exec(text); match; match = keyLine.exec(text)) {
    [offset, lineCount] = [keyLine.lastIndex, lineCount + 1];
    const [, key = '', value] = match;
    if (value === undefined) continue;
    keys.set(key.trim().toLowerCase(), { line: lineCount, text: value.replaceAll('"', '') });
  }
  const isAnki = ankiKeys.some((key) => keys.has(key));
  const valueOf = (key: string): string => withoutPadding(keys.get(key)?.text ?? '');
  const reserved = reservedKeys
    .filter((key) => /^[1-9]\d*$/.test(valueOf(key)))
    .map((key) => [Number(valueOf(key)) - 1, key.replace(' column', '')] as const);
  return {
    ...(isAnki ? { lineCount, body: text.slice(offset) } : withoutKeys),
    isAnki,
    separator: valueOf('separator') === '' ? excel?.[1] : parseSeparator(valueOf('separator')),
    html: isAnki && valueOf('html').toLowerCase() !== 'false',
    columnNames: keys.get('columns'),
    reserved: new Map(reserved),
  };
}
