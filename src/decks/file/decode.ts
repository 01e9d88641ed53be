import { TextDecoder } from 'node:util';
import { limits } from '../../config.js';
import { Problem } from '../../problem.js';
import { quoted } from '../../text/safe-text.js';
import { doubt, exportAdvice } from './doubts.js';
import type { Doubt } from './reading.js';

const usual = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1251',
  'gb18030',
  'shift_jis',
];
/** On a short list these are mistaken for the usual ones, so they are only ever suggested. */
const rare = ['windows-1250', 'windows-1253', 'windows-1254', 'euc-kr'];
export const encodings = [...usual, ...rare];

function decodeAs(encoding: string, bytes: Buffer): string {
  try {
    const decoder = new TextDecoder(encoding);
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign and quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    const advice = 'Give --encoding a name such as windows-1250';
    throw new Problem('file', `${quoted(encoding)} is no known encoding. ${advice}`);
  }
}

type Decoded = Readonly<{ text: string; encoding: string; doubts: Doubt[] }>;

/** The file's text, with every kind of line end turned into a line feed. */
export async function decode(bytes: Buffer, given: string | undefined): Promise<Decoded> {
  const likely = given === undefined ? (await import('./encodings.js')).likelyEncodings(bytes) : [];
  const encoding = given?.trim() ?? likely.find((name) => usual.includes(name)) ?? 'utf-8';
  const text = decodeAs(encoding, bytes).replace(/\r\r?\n|\r/g, '\n');
  if (
    text.includes('\0') ||
    /^(%PDF-|\{\\rtf|\xd0\xcf\x11\xe0)/.test(bytes.toString('latin1', 0, 5))
  ) {
    throw new Problem('file', `it is not a text file. ${exportAdvice}`);
  }
  if (text.split('\n', limits.deckLines + 2).length > limits.deckLines + 1) {
    throw new Problem('file', `it has more than ${limits.deckLines} lines`);
  }
  const [likeliest = encoding] = likely;
  const isGarbled = given === undefined && /\ufffd|Ã[\xa1-\xbf]/.test(text);
  const message = `It was read as ${encoding}, but some letters may be wrong.`;
  const isSure = likeliest === encoding && !isGarbled;
  return {
    text,
    encoding,
    doubts: isSure ? [] : [doubt('encoding', message, 'encoding', likeliest)],
  };
}
