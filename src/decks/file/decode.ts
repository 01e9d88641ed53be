import { TextDecoder } from 'node:util';
import { limits } from '../../config.js';
import { quoted } from '../../text/safe-text.js';
import { refusal } from './reading.js';
import type { Choice } from './source.js';

const usual = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'windows-1251', 'gb18030', 'sjis'];
/** On a short list these are mistaken for the usual ones, so they are only ever suggested. */
const rare = ['windows-1250', 'windows-1253', 'windows-1254', 'euc-kr'];

const exportAdvice = 'Export it as text: as "CSV UTF-8", or as Anki\'s "Notes in Plain Text"';
const notText = /^(%PDF-|\{\\rtf|\xd0\xcf\x11\xe0)/;

function decodeAs(encoding: string, bytes: Buffer): string {
  try {
    const decoder = new TextDecoder(encoding);
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign and quotes.
    return (decoder.decode(bytes, { stream: true }) + decoder.decode()).replace(
      /\r\r?\n|\r/g,
      '\n',
    );
  } catch {
    throw refusal(`${quoted(encoding)} is no known encoding. Try --encoding windows-1250`);
  }
}

/** The file's text, with every kind of line end turned into a line feed, and its encoding. */
export async function decode(bytes: Buffer, given?: string): Promise<[string, Choice]> {
  const likely = given ? [] : (await import('./encodings.js')).likelyEncodings(bytes);
  const used = given?.trim() ?? likely.find((name) => usual.includes(name)) ?? 'utf-8';
  const text = decodeAs(used, bytes);
  if (text.includes('\0') || notText.test(bytes.toString('latin1', 0, 5))) {
    throw refusal(`it is not a text file. ${exportAdvice}`);
  }
  if (text.split('\n', limits.deckLines + 2).length > limits.deckLines + 1) {
    throw refusal(`it has more than ${limits.deckLines} lines`);
  }
  const isGarbled = /\ufffd|Ã[\xa1-\xbf]/.test(text);
  const [likeliest = used] = isGarbled ? [used === 'utf-8' ? 'windows-1252' : 'utf-8'] : likely;
  const rival = likeliest !== used && decodeAs(likeliest, bytes) !== text ? likeliest : undefined;
  return [text, { used, rival, offered: [...usual, ...rare] }];
}
