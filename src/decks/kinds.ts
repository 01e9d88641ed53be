import type { Face, Pair } from '../engine/deal.js';
import type { Random } from '../engine/random.js';
import type { PictureNames } from './picture-names.js';

/** What a card is paired with. The catalogues have a rule for each. */
export type Matching = 'twins' | 'words' | 'sums' | 'case' | 'names';

export type Operation = 'plus' | 'minus' | 'times';

/** What a language gives the decks to speak their faces with. */
export interface FaceWords {
  readonly pictures: PictureNames;
  readonly sumSpoken: Readonly<Record<Operation, (left: string, right: string) => string>>;
  readonly caseSpoken: Readonly<Record<'capital' | 'small', (letter: string) => string>>;
  pictureSpoken(name: string): string;
  letterSpoken(letter: string, word: string): string;
}

/** Without a language of its own, it is in the players'. */
export interface Utterance {
  readonly text: string;
  readonly language?: string;
}

/** What a deck says of its cards, so that nothing else has to guess it from their text. */
export interface DeckKind {
  readonly matching: Matching;
  /** Its faces are a few signs each, to be drawn as large as the card allows. */
  readonly isLarge: boolean;
  /** Its faces are the players' own text, which is never respelled in ASCII. */
  readonly isOwn?: boolean;
  /** A face for the ear. The names in saved games are English, so this goes by the players' words. */
  spoken(face: Face, words: FaceWords): string;
  /** What the voice calls a face that a player can see too. Nothing where it cannot be sure. */
  voiced(face: Face, words: FaceWords): Utterance | undefined;
  /** The picture that a face is drawn as, if any. */
  pictureOf(face: Face): string | undefined;
}

/** Faces of a few signs, which are read out just as they are written. */
export function largeKind(matching: Matching): DeckKind {
  return {
    matching,
    isLarge: true,
    spoken: ({ text }) => text,
    voiced: ({ text }) => ({ text }),
    pictureOf: () => undefined,
  };
}

/** A picture file's text is its path, so it goes by its name. */
export function writtenFace({ text, name, picture }: Face): string {
  return picture && name ? name : text;
}

/** All that a built-in deck has to say for itself. */
export interface Recipe {
  readonly kind: DeckKind;
  readonly capacity: number;
  /** Groups of faces, by their text, that are hard to tell apart on a small card. */
  readonly lookAlikes?: readonly (readonly string[])[];
  /** The faces, by their text, that cannot be made out on a small card in blocks. */
  readonly faint?: readonly string[];
  readonly pick: (count: number, random: Random) => Pair[];
}

export const twins = (face: Face): Pair => [face, face];
