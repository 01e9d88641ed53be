/** The value of a line such as `#html:true`, and the line's number. */
type Setting = Readonly<{ line: number; text: string }>;

/** What the lines at the top of an Anki export, or Excel's `sep=` line, say about the rest. */
export interface Preamble {
  readonly lineCount: number;
  /** The text after those lines. */
  readonly body: string;
  readonly isAnki: boolean;
  readonly separator: string | undefined;
  readonly html: string | undefined;
  readonly columnNames: Setting | undefined;
  /** Columns that hold no card text, from 0, with what they do hold. */
  readonly reserved: ReadonlyMap<number, string>;
}

const reservedKeys = ['guid column', 'notetype column', 'deck column', 'tags column'];
const ankiKeys = ['separator', 'html', 'columns', 'tags', 'deck', 'notetype', ...reservedKeys];

/** A spreadsheet that saves the file pads its short lines with separators. */
const padding = /[\t ,;|]*/.source;
/** `sep=;` */
const excelLine = String.raw`"?sep=(?<excelSeparator>.)"?${padding}(?:\n|$)`;
/** `#html:true`, or a comment. */
const hashLine = String.raw`(?<quote>"?)#(?<name>[^:\n]*)(?::(?<value>.*))?\n?`;
const codeFence = /```\w*/.source;
const emptyLine = String.raw`(?:${codeFence})?${padding}\n`;
const topLine = new RegExp(`${excelLine}|${hashLine}|${emptyLine}`, 'giy');

/** A word without the padding after it, or else one character, which may itself be a separator. */
const unpaddedValue = /^ *([^\t ,;|]+|.)/;

export function readPreamble(text: string): Preamble {
  const { settings, isAnki, lineCount, bodyStart } = readSettings(text);
  const valueOf = (key: string): string | undefined =>
    unpaddedValue.exec(settings.get(key)?.text ?? '')?.[1];
  return {
    lineCount,
    body: text.slice(bodyStart),
    isAnki,
    separator: valueOf('separator'),
    html: valueOf('html'),
    columnNames: settings.get('columns'),
    reserved: new Map(reservedKeys.map((key) => [Number(valueOf(key)) - 1, key])),
  };
}

interface TopLines {
  readonly settings: ReadonlyMap<string, Setting>;
  readonly isAnki: boolean;
  readonly lineCount: number;
  readonly bodyStart: number;
}

function readSettings(text: string): TopLines {
  const settings = new Map<string, Setting>();
  let isAnki = false;
  let lineCount = 0;
  let bodyStart = 0;
  let line = 0;
  for (const match of text.matchAll(topLine)) {
    const { excelSeparator, quote, name = '', value = excelSeparator } = match.groups ?? {};
    const key = excelSeparator ? 'separator' : name.trim().toLowerCase();
    const isAnkiKey = !excelSeparator && ankiKeys.includes(key);
    // Anki quotes a card that starts with #, and a spreadsheet may quote one of these lines.
    if (quote && !isAnkiKey) break;
    line++;
    if (value === undefined) continue;
    settings.set(key, { line, text: value.replaceAll('"', '') });
    if (isAnkiKey) isAnki = true;
    // Until the file shows itself to be Anki's, a line such as `#1: one` may be a card.
    if (isAnki || excelSeparator) {
      lineCount = line;
      bodyStart = match.index + match[0].length;
    }
  }
  return { settings, isAnki, lineCount, bodyStart };
}
