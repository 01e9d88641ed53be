import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';

// V8 checks only its own version, its flags and the source's length: it would run the cache of an
// edited bundle, and crashes on a damaged one. A checksum of source and cache rules out both.
const checksumBytes = 4;

export function readCodeCache(paths: readonly string[], source: Buffer): Buffer | undefined {
  for (const path of paths) {
    try {
      const file = readFileSync(path);
      const code = file.subarray(checksumBytes);
      if (file.readUInt32BE(0) === crc32(code, crc32(source))) return code;
    } catch {
      // Without a cache the game only starts more slowly.
    }
  }
  return undefined;
}

/** Writes to the first of the paths that can be written, if any. */
export function writeCodeCache(paths: readonly string[], source: Buffer, code: Buffer): void {
  const checksum = Buffer.alloc(checksumBytes);
  checksum.writeUInt32BE(crc32(code, crc32(source)));
  for (const path of paths) {
    const temporary = `${path}.${process.pid}`;
    try {
      mkdirSync(dirname(path), { recursive: true });
      try {
        writeFileSync(temporary, Buffer.concat([checksum, code]));
        return renameSync(temporary, path);
      } finally {
        rmSync(temporary, { force: true });
      }
    } catch {
      // The next path may be writable.
    }
  }
}
