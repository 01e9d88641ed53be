import { isUtf8 } from 'node:buffer';
import { TextDecoder } from 'node:util';
import { limits } from '../../config.js';
import { quoted } from '../../text/safe-text.js';
import { Unreadable } from './reading.js';

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  readonly guessed: boolean;
}

const lineEnd = /\r\r\n|\r\n?|\n/g;

const exportAdvice =
  'Export it as text: from a spreadsheet, save as "CSV UTF-8"; ' +
  'from Anki, export "Notes in Plain Text"';

const signatures: readonly (readonly [start: string, kind: string])[] = [
  ['PK\x03\x04', 'a packed file, such as .xlsx, .ods or .apkg'],
  ['\xd0\xcf\x11\xe0', 'an old Office file'],
  ['SQLite format 3', 'a database'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'a rich-text document'],
  ['\xff\xfe\0\0', 'UTF-32'],
  ['\0\0\xfe\xff', 'UTF-32'],
];

function decodeAs(encoding: string, bytes: Buffer): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign and quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    throw new Unreadable(
      error instanceof RangeError
        ? `${quoted(encoding)} is no known encoding. Give --encoding a name such as windows-1250`
        : `it is not valid ${encoding}. Name its encoding with --encoding`,
    );
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero bytes of its separators and line ends. */
function utf16Order(start: string): string | undefined {
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  const units: string[] = start.match(/../gs) ?? [];
  const count = (pattern: RegExp): number => units.filter((unit) => pattern.test(unit)).length;
  const [little, big] = [count(/^[\t\n\r ,;|]\0/), count(/^\0[\t\n\r ,;|]/)];
  if (units.includes('\0\0') || Math.max(little, big) * 100 <= units.length) return undefined;
  return little > big ? 'utf-16le' : 'utf-16be';
}

// Western text has no long run of accented letters, and no symbol in the middle of a word.
const unlikeWesternText = /[\x80-\x9f]|[À-ÿ]{4}|\p{L}[ˆ˜¡-¬®-³¶¸¹¼-¿×÷†‡‰]\p{L}/u;

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(lineEnd).length;
}

function decodeLegacy(bytes: Buffer): string {
  const text = decodeAs('windows-1252', bytes);
  const asUtf8 = bytes.toString('utf8');
  const broken = asUtf8.match(/\ufffd/g)?.length ?? 0;
  if ((asUtf8.match(/[\x80-\ufffc]/g)?.length ?? 0) >= broken) {
    const line = lineAt(asUtf8, asUtf8.indexOf('\ufffd'));
    throw new Unreadable(
      `line ${line} is not UTF-8, though other text in it is. ` +
        'Save it again as UTF-8, or name its encoding with --encoding',
    );
  }
  const odd = unlikeWesternText.exec(text);
  if (odd) {
    throw new Unreadable(
      `it is not UTF-8, and line ${lineAt(text, odd.index)} makes no sense as Windows-1252. ` +
        'Save it as UTF-8, or name its encoding, as in --encoding windows-1251',
    );
  }
  return text;
}

function requireText(text: string): string {
  const start = text.slice(0, 4096);
  const controls = start.match(/[\x01-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  if (text.includes('\0') || controls > 4 + start.length / 50) {
    throw new Unreadable(`it is not a text file. ${exportAdvice}`);
  }
  return text;
}

/** The file's text, with every kind of line end turned into a line feed. */
export function decode(bytes: Buffer, given: string | undefined): Decoded {
  const start = bytes.toString('latin1', 0, 4096);
  const kind = signatures.find(([signature]) => start.startsWith(signature))?.[1];
  if (kind) throw new Unreadable(`it is ${kind}. ${exportAdvice}`);
  const encoding = given ?? utf16Order(start) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  if (!encoding) requireText(start);
  const text = requireText(encoding ? decodeAs(encoding, bytes) : decodeLegacy(bytes));
  const lines = text.split(lineEnd, limits.deckLines + 2);
  if (lines.length > limits.deckLines + 1)
    throw new Unreadable(`it has more than ${limits.deckLines} lines`);
  return {
    text: lines.join('\n'),
    encoding: encoding ?? 'windows-1252',
    guessed: !encoding,
  };
}
