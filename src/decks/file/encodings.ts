import { chardet } from 'jschardet';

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
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
};

const startOfBigEndianMark = 0xfe;

/** The encodings that the bytes may be in, the likeliest first, as TextDecoder calls them. */
export function likelyEncodings(bytes: Buffer): string[] {
  const guesses = chardet.detectAll(bytes, {
    includeEncodings: Object.keys(decoderNames),
    compatNames: false,
    maxBytes: bytes.length + 1,
    ignoreThreshold: true,
  });
  return guesses.flatMap(({ encoding }) => encoding ?? []).map((name) => decoderName(name, bytes));
}

function decoderName(detected: string, bytes: Buffer): string {
  // The detector says `utf-16` for a byte-order mark of either kind.
  if (detected === 'utf-16' && bytes[0] === startOfBigEndianMark) return 'utf-16be';
  return decoderNames[detected] ?? detected;
}
