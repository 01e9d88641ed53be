import { chardet } from 'jschardet';
import { rareEncodings } from './weights.js';

/** The encodings to look for: the detector's name for each, and TextDecoder's. */
const decoderNames: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gb18030',
  cp932: 'sjis',
  cp949: 'euc-kr',
  big5hkscs: 'big5',
  cp874: 'windows-874',
  'mac-roman': 'macintosh',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
};

export type Guess = Readonly<{ encoding: string; confidence: number }>;

const startOfBigEndianMark = 0xfe;

/** The encodings that the bytes may be in, the likeliest first, as TextDecoder calls them. */
export function likelyEncodings(bytes: Buffer): Guess[] {
  const guesses = chardet.detectAll(bytes, {
    includeEncodings: Object.keys(decoderNames),
    compatNames: false,
    maxBytes: bytes.length + 1,
    ignoreThreshold: true,
  });
  return guesses
    .flatMap(({ encoding, confidence }) => {
      if (!encoding) return [];
      const handicap = rareEncodings[encoding] ?? 1;
      return { encoding: decoderName(encoding, bytes), confidence: confidence * handicap };
    })
    .sort((a, b) => b.confidence - a.confidence);
}

function decoderName(detected: string, bytes: Buffer): string {
  // The detector says `utf-16` for a byte-order mark of either kind.
  if (detected === 'utf-16' && bytes[0] === startOfBigEndianMark) return 'utf-16be';
  return decoderNames[detected] ?? detected;
}
