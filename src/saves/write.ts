import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { privateFile, privateFolder } from './privacy.js';

/** How long to keep trying a file that another program, such as a virus scanner, holds open. */
const retryMilliseconds = 300;

/** The file is replaced whole, or not at all. */
export async function writeAtomically(path: string, contents: string | Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: privateFolder });
  // Given a string, `atomically` takes the short write of a nearly full disk for a whole one.
  await writeFile(path, Readable.from([contents]), {
    mode: privateFile,
    timeout: retryMilliseconds,
  });
}
