import { TextDecoder } from 'node:util';
import { sum } from '../../arrays.js';
import { limits } from '../../config.js';
import { quoted } from '../../text/safe-text.js';
import type { Guess } from './encodings.js';
import { unreadable } from './reading.js';
import { neverInText } from './row.js';
import type { Choice } from './table.js';
import { margins } from './weights.js';

export type Decoded = Readonly<{ text: string; encoding: Choice }>;

const offered = [
  ...['utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'windows-1251', 'gb18030', 'sjis'],
  ...['windows-1250', 'windows-1253', 'windows-1254', 'euc-kr', 'big5', 'macintosh'],
  ...['windows-1255', 'windows-1256', 'windows-1257', 'windows-874'],
];

/** So many of the detector's guesses are decoded and compared. */
const mostGuesses = 4;

/** The bytes that start a PDF, an RTF document, and an old Word or Excel file. */
const documentSignatures = ['%PDF-', '{\\rtf', '\xd0\xcf\x11\xe0'];
const exportAdvice = 'Export it as text: as "CSV UTF-8", or as Anki\'s "Notes in Plain Text"';

/** CR LF, a lone CR, or the CR CR LF of a file that was converted twice. */
const otherLineEnd = /\r\r?\n|\r/g;

const garbledUnicode = [
  /\ufffd/g, // stands for bytes that made no character
  /Ã[\xa1-\xbf]/g, // UTF-8 read as Windows-1252, where é becomes Ã©
];
/** What the letters of one 8-bit encoding become in another. */
const garbledLetters = [
  /[\x80-\x9f]/g,
  /√[^\0-\x7f]/g, // UTF-8 read as Mac Roman
  /\p{Ll}(?![A-Z])\p{Lu}/gu, // cafŽ
  /[a-z][–¸¹³¿][a-z]|[†‡ˆ‰˜][a-z]/g, // ni–o
];

/** The file's text, with every kind of line end turned into a line feed, and its encoding. */
export async function decode(bytes: Buffer, given?: string): Promise<Decoded> {
  const guesses = given ? [] : await detectEncodings(bytes);
  const used = given?.trim() ?? guesses[0]?.encoding ?? 'utf-8';
  const text = decodeAs(used, bytes);
  if (text.includes(neverInText) || isDocument(bytes)) {
    throw unreadable(`it is not a text file. ${exportAdvice}`, 'format');
  }
  if (hasTooManyLines(text)) {
    throw unreadable(`it has more than ${limits.deckLines} lines`, 'too-large');
  }

  const flaws = countFlaws(text, used);
  const alternatives =
    flaws > 0 ? lessGarbled(bytes, guesses, flaws) : closeRivals(bytes, guesses, text);
  const isDoubtful = alternatives.length > 0 || countMatches(text, garbledUnicode) > 0;
  return { text, encoding: { used, isDoubtful, alternatives, offered } };
}

async function detectEncodings(bytes: Buffer): Promise<Guess[]> {
  const { likelyEncodings } = await import('./encodings.js');
  return likelyEncodings(bytes).slice(0, mostGuesses);
}

function countFlaws(text: string, encoding: string): number {
  const wrongLetters = encoding.startsWith('utf') ? 0 : countMatches(text, garbledLetters);
  return wrongLetters + countMatches(text, garbledUnicode);
}

function countMatches(text: string, patterns: readonly RegExp[]): number {
  return sum(patterns.map((pattern) => text.match(pattern)?.length ?? 0));
}

/** UTF-8 is among them, since one stray byte makes the detector rule it out. */
function lessGarbled(bytes: Buffer, guesses: readonly Guess[], flawsInUse: number): string[] {
  const encodings = new Set(['utf-8', ...guesses.map(({ encoding }) => encoding), 'windows-1252']);
  return [...encodings]
    .map((encoding) => ({ encoding, flaws: countFlaws(decodeAs(encoding, bytes), encoding) }))
    .filter(({ flaws }) => flaws < flawsInUse)
    .sort((a, b) => a.flaws - b.flaws)
    .map(({ encoding }) => encoding);
}

function closeRivals(bytes: Buffer, [best, ...others]: readonly Guess[], text: string): string[] {
  return others
    .filter(({ confidence }) => confidence >= (best?.confidence ?? 0) * margins.rivalEncoding)
    .map(({ encoding }) => encoding)
    .filter((encoding) => decodeAs(encoding, bytes) !== text);
}

function decodeAs(encoding: string, bytes: Buffer): string {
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
