import type { FileOutcome, PictureFiles, ReadPicture } from '../decks/deck.js';
import type { Face, Pair } from '../engine/deal.js';
import { safeLine } from '../text/safe-text.js';
import { looksTheSame } from './raster.js';

const pictureEnding = /\.(jpe?g|jpe|jfif|png|webp|gif|hei[cf]|avif|tiff?|svg|bmp|jxl)$/i;

export function namesPicture(text: string): boolean {
  return pictureEnding.test(text);
}

/** The file's name, without its folders or its ending. */
export function pictureName(path: string): string {
  const file = safeLine(path.split(/[/\\]/).at(-1) ?? '');
  return file.replace(pictureEnding, '').normalize() || file;
}

export function createPictureFiles(folder: string, isConfined: boolean): PictureFiles {
  const outcomes = new Map<string, FileOutcome>();

  function pictureOf({ text }: Face): ReadPicture | undefined {
    const outcome = outcomes.get(text);
    return typeof outcome === 'object' ? outcome : undefined;
  }

  function withPicture(face: Face): Face {
    const picture = pictureOf(face)?.picture;
    if (!picture) return face;
    return { text: safeLine(face.text), name: face.name ?? pictureName(face.text), picture };
  }

  return {
    folder,
    isConfined,
    reserve: [],
    unread(pairs) {
      const texts = new Set(
        pairs
          .flat()
          .filter(({ picture }) => !picture)
          .map(({ text }) => text),
      );
      return [...texts].filter((text) => namesPicture(text) && !outcomes.has(text));
    },
    note: (text, outcome) => void outcomes.set(text, outcome),
    usable<T extends { readonly pair: Pair }>(entries: readonly T[]) {
      const taken = new Map<string, ReadPicture>();
      const isLikeOneTaken = ({ thumbnail }: ReadPicture): boolean =>
        [...taken.values()].some((other) => looksTheSame(thumbnail, other.thumbnail));
      const sorted = { distinct: [] as T[], alike: [] as T[] };
      for (const entry of entries) {
        const pictures = entry.pair.flatMap((face) => pictureOf(face) ?? []);
        const isUnusable = entry.pair.some(({ text }) => outcomes.get(text) === 'unusable');
        if (isUnusable || pictures.some(({ picture }) => taken.has(picture))) continue;
        sorted[pictures.some(isLikeOneTaken) ? 'alike' : 'distinct'].push(entry);
        for (const read of pictures) taken.set(read.picture, read);
      }
      return sorted;
    },
    withPictures: ([front, back]) => [withPicture(front), withPicture(back)],
  };
}
