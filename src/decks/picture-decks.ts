import type { Face, Pair } from '../engine/deal.js';
import { shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import { animals, faintPictures, food, lookAlikes, type PictureName } from './emoji.js';
import { type DeckKind, type FaceWords, type Recipe, twins } from './kinds.js';
import { pictureNames } from './picture-names.js';

const namesByEmoji = new Map(
  Object.entries({ ...animals, ...food }).map(([name, emoji]) => [emoji as string, name]),
) as ReadonlyMap<string, PictureName>;

/** The built-in picture that a text is the emoji of. A keyboard may add a selector to it. */
export function emojiPicture(text: string): string | undefined {
  const emoji = text.replace('\ufe0f', '');
  return namesByEmoji.has(emoji) ? emoji : undefined;
}

function nameOfPicture({ text }: Face, words: FaceWords): string {
  const name = namesByEmoji.get(text);
  return name ? words.pictures[name] : text;
}

const pictureKind: DeckKind = {
  matching: 'twins',
  isLarge: false,
  spoken: nameOfPicture,
  voiced: (face, words) => ({ text: nameOfPicture(face, words) }),
  pictureOf: ({ text }) => emojiPicture(text),
};

function lookAlikesIn(emojiByName: Readonly<Record<string, string>>): string[][] {
  const groups = lookAlikes.map((names) => names.flatMap((name) => emojiByName[name] ?? []));
  return groups.filter(({ length }) => length > 0);
}

const faint = [...namesByEmoji].flatMap(([emoji, name]) =>
  faintPictures.includes(name) ? emoji : [],
);

export function pictureDeck(emojiByName: Readonly<Record<string, string>>): Recipe {
  const pairs = Object.entries(emojiByName).map(([name, text]) => twins({ text, name }));
  return {
    kind: pictureKind,
    lookAlikes: lookAlikesIn(emojiByName),
    faint,
    capacity: pairs.length,
    pick: (count, random) => shuffled(pairs, random).slice(0, count),
  };
}

function pictureWordKind(language: string): DeckKind {
  return {
    ...pictureKind,
    matching: 'names',
    // By ear a picture is a word too, so it is said to be a picture.
    spoken: (face, words) =>
      emojiPicture(face.text) ? words.pictureSpoken(nameOfPicture(face, words)) : face.text,
    // In the deck's language, a picture's name would give its twin away.
    voiced: (face, words) =>
      emojiPicture(face.text) ? pictureKind.voiced(face, words) : { text: face.text, language },
  };
}

/** Each picture with its name in one language. */
export function pictureWordDeck(language: keyof typeof pictureNames): Recipe {
  const names = pictureNames[language];
  const pairs = [...namesByEmoji].map(([text, name]): Pair => [
    { text, name },
    { text: names[name] },
  ]);
  return {
    kind: pictureWordKind(language),
    lookAlikes: lookAlikesIn({ ...animals, ...food }),
    faint,
    capacity: Math.min(pairs.length, mostPairs),
    pick: (count, random) => shuffled(pairs, random).slice(0, count),
  };
}
