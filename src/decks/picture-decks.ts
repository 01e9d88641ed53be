import { shuffled } from '../engine/random.js';
import { type DeckKind, type Recipe, twins } from './kinds.js';
import { animals, food, lookAlikes, type PictureName } from './pictures.js';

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

export function pictureDeck(emojiByName: Readonly<Record<string, string>>): Recipe {
  const pairs = Object.entries(emojiByName).map(([name, text]) => twins({ text, name }));
  const groups = lookAlikes.map((names) => names.flatMap((name) => emojiByName[name] ?? []));
  return {
    kind: pictureKind,
    lookAlikes: groups.filter(({ length }) => length > 0),
    capacity: pairs.length,
    pick: (count, random) => shuffled(pairs, random).slice(0, count),
  };
}
