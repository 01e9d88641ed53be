import type { FileOutcome, PictureFiles, ReadPicture } from '../decks/deck.js';
import type { Face, Pair } from '../engine/deal.js';
import { mostPairs } from '../engine/size.js';
import { safeLine } from '../text/safe-text.js';
import { looksTheSame } from './raster.js';

const pictureEnding = /\.(jpe?g|jpe|jfif|png|webp|gif|hei[cf]|hif|avif|tiff?|svg|bmp|jxl)$/i;

const mostOnABoard = 2 * mostPairs;
/**
 * When this many more pictures look like another than do not, the folder holds a burst or scanned
 * pages. Those are dealt as they come: a search for others could decode every file.
 */
const spareLookalikes = 16;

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
      const taken = new Set<string>();
      const originals: ReadPicture[] = [];
      const isLikeAnOriginal = ({ thumbnail }: ReadPicture): boolean =>
        originals.some((original) => looksTheSame(thumbnail, original.thumbnail));
      const all: T[] = [];
      const alike = new Set<T>();
      for (const entry of entries) {
        const pictures = [...new Set(entry.pair.flatMap((face) => pictureOf(face) ?? []))];
        const isUnusable = entry.pair.some(({ text }) => outcomes.get(text) === 'unusable');
        if (isUnusable || pictures.some(({ picture }) => taken.has(picture))) continue;
        all.push(entry);
        for (const { picture } of pictures) taken.add(picture);
        if (pictures.some(isLikeAnOriginal)) alike.add(entry);
        else if (originals.length < mostOnABoard) originals.push(...pictures);
      }
      const areMostAlike = alike.size > taken.size - alike.size + spareLookalikes;
      if (areMostAlike) return { distinct: all, alike: [] };
      return { distinct: all.filter((entry) => !alike.has(entry)), alike: [...alike] };
    },
    withPictures: ([front, back]) => [withPicture(front), withPicture(back)],
  };
}
