import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { chunks } from '../arrays.js';
import { type DealerOptions, dealFor, draw, fitted, type Plan } from '../games/deal.js';
import { fileUnder } from '../system/read-file.js';
import type { PictureCopies } from './copies.js';
import { canReadImages, type ImageFault } from './decoding.js';
import type { FileOutcome, PictureFiles } from './picture-files.js';

/** A picture that was passed over, or a list's side that is left as text. */
export interface PassedOver {
  readonly file: string;
  readonly fault: ImageFault | 'notInFolder' | 'noDecoder';
}

export interface PictureReading {
  readonly signal: AbortSignal;
  readonly onProgress: (done: number, total: number) => void;
  readonly onPassedOver: (passed: PassedOver) => void;
}

/** Decoding one picture takes a core and some tens of megabytes. */
const readAtOnce = 2;

async function readFace(
  text: string,
  files: PictureFiles,
  copies: PictureCopies,
  { onPassedOver }: PictureReading,
): Promise<FileOutcome> {
  const path = files.isConfined ? fileUnder(files.folder, text) : join(files.folder, text);
  if (!path || !(await canReadImages())) {
    onPassedOver({ file: text, fault: path ? 'noDecoder' : 'notInFolder' });
    // A list may well have a word that only looks like a file's name.
    return files.isConfined ? 'text' : 'unusable';
  }
  const added = await copies.add(path);
  if (typeof added !== 'string') return added;
  onPassedOver({ file: text, fault: added });
  return 'unusable';
}

/**
 * Draws a plan's pairs and reads their pictures, drawing again until all are sound and differ. Each
 * draw shuffles alike, so it keeps the pairs that were good. Gives nothing if it is stopped, or if
 * no pair is left.
 */
export async function withPicturesRead(
  plan: Plan,
  files: PictureFiles,
  options: DealerOptions,
  copies: PictureCopies,
  reading: PictureReading,
): Promise<Plan | undefined> {
  const { deck } = plan;
  const deal = dealFor(plan, options);
  let done = 0;
  while (deck.capacity > 0) {
    const fitting = fitted(plan);
    const drawn = draw(fitting, deal, options);
    const unread = files.unread(drawn.pairs);
    if (unread.length === 0) return { ...fitting, drawn };
    const total = done + unread.length;
    for (const batch of chunks(unread, readAtOnce)) {
      await Promise.all(
        batch.map(async (text) => files.note(text, await readFace(text, files, copies, reading))),
      );
      // Signals and keys get their turn even where no file needed decoding.
      await setImmediate();
      if (reading.signal.aborted) return undefined;
      done += batch.length;
      reading.onProgress(done, total);
    }
  }
  return undefined;
}
