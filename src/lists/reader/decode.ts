import { TextDecoder } from 'node:util';
import { limits } from '../../config.js';
import { quoted } from '../../text/safe-text.js';
import { unreadable } from './reading.js';
import { neverInText } from './row.js';
import type { Choice } from './table.js';
import { margins } from './weights.js';

export type Decoded = Readonly<{ text: string; encoding: Choice }>;

/** The encodings to look for: the detector's name for each, and TextDecoder's. */
const decoderNames: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp874: 'windows-874',
  'mac-roman': 'macintosh',
  gb18030: 'gb18030',
  cp932: 'sjis',
  cp949: 'euc-kr',
  big5hkscs: 'big5',
};

export const knownEncodings = [...new Set(Object.values(decoderNames))];

const startOfBigEndianMark = 0xfe;

/** The bytes that start a PDF, an RTF document, and an old Word or Excel file. */
const documentSignatures = ['%PDF-', '{\\rtf', '\xd0\xcf\x11\xe0'];
const exportAdvice = 'Export it as text: as "CSV UTF-8", or as Anki\'s "Notes in Plain Text"';

/** CR LF, a lone CR, or the CR CR LF of a file that was converted twice. */
const otherLineEnd = /\r\r?\n|\r/g;

/** The likeliest encoding, and the detector's close runners-up. */
async function detect(bytes: Buffer): Promise<string[]> {
  const { chardet } = await import('./detector.js');
  const guesses = chardet.detectAll(bytes, {
    includeEncodings: Object.keys(decoderNames),
    compatNames: false,
    maxBytes: bytes.length + 1,
    ignoreThreshold: true,
  });
  const closeEnough = (guesses[0]?.confidence ?? 0) * margins.rivalEncoding;
  return guesses
    .filter(({ confidence }) => confidence >= closeEnough)
    .flatMap(({ encoding }) => {
      // The detector says `utf-16` for a byte-order mark of either kind.
      if (encoding === 'utf-16' && bytes[0] === startOfBigEndianMark) return 'utf-16be';
      return decoderNames[encoding ?? ''] ?? [];
    });
}

/** The file's text, with every kind of line end turned into a line feed, and its encoding. */
export async function decode(bytes: Buffer, given?: string): Promise<Decoded> {
  const [used = 'utf-8', ...rivals] = given ? [given.trim()] : await detect(bytes);
  const text = decodeAs(used, bytes);
  if (text.includes(neverInText) || isDocument(bytes)) {
    throw unreadable(`it is not a text file. ${exportAdvice}`, 'format');
  }
  if (hasTooManyLines(text)) {
    throw unreadable(`it has more than ${limits.deckLines} lines`, 'too-large');
  }

  const alternatives = rivals.filter((rival) => decodeAs(rival, bytes) !== text);
  return {
    text,
    encoding: { used, isDoubtful: alternatives.length > 0, alternatives },
  };
}

export function decodeAs(encoding: string, bytes: Buffer): string {
  try {
    const decoder = new TextDecoder(encoding);
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign and quotes.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return text.replace(otherLineEnd, '\n');
  } catch {
    throw unreadable(`${quoted(encoding)} is no known encoding. Try --encoding windows-1250`);
  }
}

function isDocument(bytes: Buffer): boolean {
  return documentSignatures.some((start) => bytes.toString('latin1', 0, start.length) === start);
}

function hasTooManyLines(text: string): boolean {
  // The last line's own line end leaves an empty piece after it.
  const mostPieces = limits.deckLines + 1;
  return text.split('\n', mostPieces + 1).length > mostPieces;
}
