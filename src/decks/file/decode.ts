import { TextDecoder } from 'node:util';
import { limits } from '../../config.js';
import { quoted } from '../../text/safe-text.js';
import { matchesAny } from './measures.js';
import { refusal } from './reading.js';
import { neverInText } from './row.js';
import type { Choice } from './source.js';

const usualEncodings = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1251',
  'gb18030',
  'sjis',
];
/** On a short list these are mistaken for the usual ones, so they are only ever suggested. */
const rareEncodings = ['windows-1250', 'windows-1253', 'windows-1254', 'euc-kr'];

/** The bytes that start a PDF, an RTF document, and an old Word or Excel file. */
const documentSignatures = ['%PDF-', '{\\rtf', '\xd0\xcf\x11\xe0'];
const exportAdvice = 'Export it as text: as "CSV UTF-8", or as Anki\'s "Notes in Plain Text"';

/** CR LF, a lone CR, or the CR CR LF of a file that was converted twice. */
const otherLineEnd = /\r\r?\n|\r/g;

const signsOfWrongEncoding = [
  /\ufffd/, // stands for bytes that made no character
  /Ã[\xa1-\xbf]/, // UTF-8 read as Windows-1252, where é becomes Ã©
];

/** The file's text, with every kind of line end turned into a line feed, and its encoding. */
export async function decode(
  bytes: Buffer,
  given?: string,
): Promise<{ text: string; encoding: Choice }> {
  const likely = given ? [] : await detectEncodings(bytes);
  const used = given?.trim() ?? likely.find((name) => usualEncodings.includes(name)) ?? 'utf-8';
  const text = decodeAs(used, bytes);
  if (text.includes(neverInText) || isDocument(bytes)) {
    throw refusal('format', `it is not a text file. ${exportAdvice}`);
  }
  if (hasTooManyLines(text))
    throw refusal('too-large', `it has more than ${limits.deckLines} lines`);

  const isGarbled = matchesAny(text, signsOfWrongEncoding);
  const likeliest = isGarbled ? usualRemedyFor(used) : (likely[0] ?? used);
  const readsDifferently = likeliest !== used && decodeAs(likeliest, bytes) !== text;
  const rival = readsDifferently ? likeliest : undefined;
  return { text, encoding: { used, rival, offered: [...usualEncodings, ...rareEncodings] } };
}

async function detectEncodings(bytes: Buffer): Promise<string[]> {
  const { likelyEncodings } = await import('./encodings.js');
  return likelyEncodings(bytes);
}

function decodeAs(encoding: string, bytes: Buffer): string {
  try {
    const decoder = new TextDecoder(encoding);
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign and quotes.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return text.replace(otherLineEnd, '\n');
  } catch {
    throw refusal(
      'option',
      `${quoted(encoding)} is no known encoding. Try --encoding windows-1250`,
    );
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

function usualRemedyFor(wrongEncoding: string): string {
  return wrongEncoding === 'utf-8' ? 'windows-1252' : 'utf-8';
}
