import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { chunks } from '../arrays.js';
import { type Deck, type FileOutcome, type PictureFiles, sampleOf } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import { isProblem } from '../problem.js';
import { fileUnder } from '../system/read-file.js';
import type { PictureCopies } from './copies.js';
import { canReadImages, type ImageFault } from './decoding.js';
import { folderDeck } from './folder.js';

/** A picture that was passed over, or a list's side that is left as text. */
export interface PassedOver {
  readonly file: string;
  readonly fault: ImageFault | 'notInFolder' | 'noDecoder';
}

interface PictureReading {
  readonly signal: AbortSignal;
  /** `done` counts only the pictures that can be used. */
  readonly onProgress: (done: number, total: number) => void;
  readonly onPassedOver: (passed: PassedOver) => void;
}

/** Decoding one picture takes a core and some tens of megabytes. */
const readAtOnce = 2;

async function readFace(
  text: string,
  files: PictureFiles,
  copies: PictureCopies,
  { onPassedOver, signal }: PictureReading,
): Promise<FileOutcome> {
  const path = files.isConfined ? fileUnder(files.folder, text) : join(files.folder, text);
  if (!path || !(await canReadImages())) {
    onPassedOver({ file: text, fault: path ? 'noDecoder' : 'notInFolder' });
    // A list may well have a word that only looks like a file's name.
    return files.isConfined ? 'text' : 'unusable';
  }
  const added = await copies.add(path, signal);
  if (typeof added !== 'string') return added;
  signal.throwIfAborted();
  onPassedOver({ file: text, fault: added });
  return 'unusable';
}

/**
 * Reads the pictures of the pairs that are drawn. Each that is unusable is replaced by the next in the
 * draw's order, which the same draw then arrives at too. Gives false if it is stopped, or if no pair is left.
 */
export async function readPictures(
  deck: Deck,
  draw: () => readonly Pair[],
  copies: PictureCopies,
  reading: PictureReading,
): Promise<boolean> {
  const { files } = deck;
  if (!files) return true;
  const { signal, onProgress } = reading;
  const found = new Set<string>();

  const fillOne = async (waiting: Iterator<string>, total: number): Promise<void> => {
    for (let next = waiting.next(); !next.done; next = waiting.next()) {
      const outcome = await readFace(next.value, files, copies, reading);
      files.note(next.value, outcome);
      // Signals and keys get their turn even where no file needed decoding.
      await setImmediate();
      signal.throwIfAborted();
      const id = typeof outcome === 'object' ? outcome.picture : next.value;
      const isNew = outcome !== 'unusable' && !found.has(id);
      if (isNew) found.add(id);
      onProgress(found.size, total);
      if (isNew) return;
    }
  };

  try {
    while (deck.capacity > 0) {
      const unread = files.unread(draw());
      if (unread.length === 0) return true;
      const waiting = new Set([...unread, ...files.unread(files.reserve)]).values();
      const total = found.size + unread.length;
      onProgress(found.size, total);
      for (const batch of chunks(unread, readAtOnce)) {
        await Promise.all(batch.map(() => fillOne(waiting, total)));
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return false;
}

/** A few of a folder's pictures, to show it by. What is wrong with it is told when it is played. */
export async function samplePictures(
  folder: string,
  count: number,
  copies: PictureCopies,
  signal: AbortSignal,
): Promise<Pair[]> {
  const ignore = (): void => undefined;
  try {
    const deck = folderDeck(folder);
    const draw = (): Pair[] => sampleOf(deck, count);
    const isReady = await readPictures(deck, draw, copies, {
      signal,
      onProgress: ignore,
      onPassedOver: ignore,
    });
    return isReady ? draw() : [];
  } catch (error) {
    if (isProblem(error)) return [];
    throw error;
  }
}
