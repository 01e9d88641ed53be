/** What the lines at the top of an Anki export, or Excel's `sep=` line, say about the rest. */
export interface Preamble {
  readonly lineCount: number;
  readonly body: string;
  readonly isAnki: boolean;
  readonly separator: string | undefined;
  readonly html: string | undefined;
  readonly columnNames: { readonly line: number; readonly text: string } | undefined;
  readonly reserved: ReadonlyMap<number, string>;
}

const reservedKeys = ['guid column', 'notetype column', 'deck column', 'tags column'];
const ankiKeys = ['separator', 'html', 'columns', 'tags', 'deck', 'notetype', ...reservedKeys];
const topLine =
  /"?sep=(.)"?[\t ,;|]*(?:\n|$)|("?)#([^:\n]*)(?::(.*))?\n?|(?:```\w*)?[\t ,;|]*\n/giy;

export function readPreamble(text: string): Preamble {
  const keys = new Map<string, { line: number; text: string }>();
  let [line, lineCount, offset, isAnki] = [0, 0, 0, false];
  for (const match of text.matchAll(topLine)) {
    const [whole, excel, quote, name = 'separator', value = excel] = match;
    const key = name.trim().toLowerCase();
    // Anki quotes a card that starts with #, and a spreadsheet may quote one of these lines.
    if (quote && !ankiKeys.includes(key)) break;
    line++;
    if (value === undefined) continue;
    keys.set(key, { line, text: value.replaceAll('"', '') });
    isAnki ||= !excel && ankiKeys.includes(key);
    if (isAnki || excel) [lineCount, offset] = [line, match.index + whole.length];
  }
  // A spreadsheet pads these lines with separators, and the value may itself be one.
  const valueOf = (key: string): string | undefined =>
    /^ *([^\t ,;|]+|.)/.exec(keys.get(key)?.text ?? '')?.[1];
  const reserved = new Map(reservedKeys.map((key) => [Number(valueOf(key)) - 1, key]));
  const [separator, html, body] = [valueOf('separator'), valueOf('html'), text.slice(offset)];
  return { lineCount, body, isAnki, separator, html, columnNames: keys.get('columns'), reserved };
}
