import { join } from 'node:path';
import { entryIn } from '../arrays.js';
import { type PairReader, type PictureFolder, sampleRandom } from '../decks/deck.js';
import type { Thumbnail } from '../decks/thumbnails.js';
import type { Face, Pair } from '../engine/deal.js';
import { isProblem } from '../problem.js';
import { fileUnder } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import type { PictureCopies } from './copies.js';
import { canReadImages, decodeCopy, type ImageFault } from './decoding.js';
import { folderDeck, namesPicture, pictureName } from './folder.js';
import { thumbnailOf } from './raster.js';

/** A picture that was passed over, or a list's side that is left as text. */
export interface PassedOver {
  readonly file: string;
  readonly fault: ImageFault | 'notInFolder' | 'noDecoder';
}

interface PictureReading {
  readonly signal: AbortSignal;
  readonly onPassedOver: (passed: PassedOver) => void;
}

/** A face with its picture in place. One that is text has no thumbnail. */
interface ReadFace {
  readonly face: Face;
  readonly thumbnail?: readonly [picture: string, Thumbnail];
}

/** For one draw, in which each file is read once. It rejects as soon as it is stopped. */
export function pairReader(
  { path: folder, isConfined }: PictureFolder,
  copies: PictureCopies,
  { signal, onPassedOver }: PictureReading,
): PairReader {
  const known = new Map<string, Promise<ReadFace | undefined>>();

  async function readFace(face: Face): Promise<ReadFace | undefined> {
    const { text, name = pictureName(text) } = face;
    if (!namesPicture(text)) return { face };
    const path = isConfined ? fileUnder(folder, text) : join(folder, text);
    if (!path || !(await canReadImages())) {
      onPassedOver({ file: text, fault: path ? 'noDecoder' : 'notInFolder' });
      // A list may well have a word that only looks like a file's name.
      return isConfined ? { face } : undefined;
    }
    const copy = await copies.copyOf(path, signal);
    if (typeof copy === 'string') return void onPassedOver({ file: text, fault: copy });
    copies.hold(copy);
    const { picture, bytes } = copy;
    return {
      face: { text: safeLine(text), name, picture },
      thumbnail: [picture, thumbnailOf(await decodeCopy(bytes))],
    };
  }

  return async (pair) => {
    const [front, back] = await Promise.all(
      pair.map((face) => entryIn(known, face.text, () => readFace(face))),
    );
    signal.throwIfAborted();
    if (!front || !back) return undefined;
    const thumbnails = [front.thumbnail, back.thumbnail].filter((one) => one !== undefined);
    return { pair: [front.face, back.face], thumbnails: new Map(thumbnails) };
  };
}

/** A few of a folder's pictures, to show it by. What is wrong with it is told when it is played. */
export async function samplePictures(
  path: string,
  count: number,
  copies: PictureCopies,
  signal: AbortSignal,
): Promise<Pair[]> {
  try {
    const deck = folderDeck(path);
    const read =
      deck.folder && pairReader(deck.folder, copies, { signal, onPassedOver: () => undefined });
    return await deck.draw({ count, random: sampleRandom(), read });
  } catch (error) {
    if (isProblem(error) || signal.aborted) return [];
    throw error;
  }
}
