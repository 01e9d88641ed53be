import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';

/** How long to keep trying a file that another program, such as a virus scanner, holds open. */
const retryMilliseconds = 300;

export async function writeAtomically(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // Given a string, `atomically` takes the short write of a nearly full disk for a whole one.
  await writeFile(path, Readable.from([text]), { timeout: retryMilliseconds });
}
