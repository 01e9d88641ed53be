import type { FileOutcome, PictureFiles } from '../decks/deck.js';
import type { Face } from '../engine/deal.js';
import { safeLine } from '../text/safe-text.js';

const pictureEnding = /\.(jpe?g|png|webp|gif|hei[cf])$/i;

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

  function pictureOf({ text }: Face): string | undefined {
    const outcome = outcomes.get(text);
    return typeof outcome === 'object' ? outcome.picture : undefined;
  }

  function withPicture(face: Face): Face {
    const picture = pictureOf(face);
    if (!picture) return face;
    return { text: safeLine(face.text), name: face.name ?? pictureName(face.text), picture };
  }

  return {
    folder,
    isConfined,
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
    usable(entries) {
      const taken = new Set<string>();
      return entries.filter(({ pair }) => {
        const pictures = pair.flatMap((face) => pictureOf(face) ?? []);
        const isUnusable = pair.some(({ text }) => outcomes.get(text) === 'unusable');
        if (isUnusable || pictures.some((picture) => taken.has(picture))) return false;
        pictures.forEach((picture) => taken.add(picture));
        return true;
      });
    },
    withPictures: ([front, back]) => [withPicture(front), withPicture(back)],
  };
}
