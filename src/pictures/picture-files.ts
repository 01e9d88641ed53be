import type { Face, Pair } from '../engine/deal.js';
import { safeLine } from '../text/safe-text.js';

/** What came of reading a file: the ID of its picture; or its face stays text; or its pair is passed over. */
export type FileOutcome = { readonly picture: string } | 'text' | 'unusable';

/** A deck's faces that name picture files. Only those that are dealt get read. */
export interface PictureFiles {
  /** The folder that the faces' texts are paths in. */
  readonly folder: string;
  /** Links may lead out of a folder of pictures, and not out of a list's folder. */
  readonly isConfined: boolean;
  /** The texts of those among these pairs that have not been read yet. */
  unread(pairs: readonly Pair[]): string[];
  note(text: string, outcome: FileOutcome): void;
  /** Leaves out pairs whose picture is unusable, or is a copy of an earlier pair's. */
  usable<T extends { readonly pair: Pair }>(entries: readonly T[]): T[];
  withPictures(pair: Pair): Pair;
}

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
