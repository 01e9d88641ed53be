import { chardet } from 'jschardet';

/** The library's names that TextDecoder knows by another. */
const labels: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
};
const codePages = ['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254'];

/** The encodings that the bytes may be in, the likeliest first. */
export function likelyEncodings(bytes: Buffer): string[] {
  const found = chardet.detectAll(bytes, {
    includeEncodings: [...Object.keys(labels), ...codePages, 'utf-8', 'utf-16', 'gb18030'],
    maxBytes: bytes.length + 1,
    compatNames: false,
    ignoreThreshold: true,
  });
  const names: typeof labels = { ...labels, 'utf-16': bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le' };
  return found.flatMap(({ encoding: name }) =>
    name ? (names[name] ?? name.replace('cp', 'windows-')) : [],
  );
}
