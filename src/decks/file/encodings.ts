import { chardet } from 'jschardet';

const names = `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be gb18030 cp932 cp949
  cp1250 cp1251 cp1252 cp1253 cp1254`;

/** The encodings that the bytes may be in, the likeliest first, as TextDecoder calls them. */
export function likelyEncodings(bytes: Buffer): string[] {
  const labels: Readonly<Record<string, string>> = {
    ...{ ascii: 'utf-8', 'utf-8-sig': 'utf-8', 'utf-16-le': 'utf-16le', 'utf-16-be': 'utf-16be' },
    ...{ 'utf-16': bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le', cp932: 'sjis', cp949: 'euc-kr' },
  };
  const options = { includeEncodings: names.split(/\s+/), compatNames: false };
  return chardet
    .detectAll(bytes, { ...options, maxBytes: bytes.length + 1, ignoreThreshold: true })
    .flatMap(({ encoding }) => encoding ?? [])
    .map((name) => labels[name] ?? name.replace('cp', 'windows-'));
}
