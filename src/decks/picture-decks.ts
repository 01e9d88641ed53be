import type { Pair } from '../engine/deal.js';
import { shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import { animals, faintPictures, food, lookAlikes, type PictureName } from './emoji.js';
import { type DeckKind, type Recipe, twins } from './kinds.js';
import type { PictureNames } from './picture-names.js';

const namesByEmoji = new Map(
  Object.entries({ ...animals, ...food }).map(([name, emoji]) => [emoji as string, name]),
) as ReadonlyMap<string, PictureName>;

/** The built-in picture that a text is the emoji of. A keyboard may add a selector to it. */
export function emojiPicture(text: string): string | undefined {
  const emoji = text.replace('\ufe0f', '');
  return namesByEmoji.has(emoji) ? emoji : undefined;
}

const pictureKind: DeckKind = {
  matching: 'twins',
  isLarge: false,
  spoken({ text }, words) {
    const name = namesByEmoji.get(text);
    return name ? words.pictures[name] : text;
  },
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

/** By ear a picture is a word too, so it is said to be a picture. */
const pictureWordKind: DeckKind = {
  ...pictureKind,
  matching: 'names',
  spoken(face, words) {
    const spoken = pictureKind.spoken(face, words);
    return emojiPicture(face.text) ? words.pictureSpoken(spoken) : spoken;
  },
};

/** Each picture with its name in one language. */
export function pictureWordDeck(names: PictureNames): Recipe {
  const pairs = [...namesByEmoji].map(([text, name]): Pair => [
    { text, name },
    { text: names[name] },
  ]);
  return {
    kind: pictureWordKind,
    lookAlikes: lookAlikesIn({ ...animals, ...food }),
    faint,
    capacity: Math.min(pairs.length, mostPairs),
    pick: (count, random) => shuffled(pairs, random).slice(0, count),
  };
}
