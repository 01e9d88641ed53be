import { shuffled } from '../engine/random.js';
import { type DeckKind, type Recipe, twins } from './kinds.js';
import { animals, food, type PictureName } from './pictures.js';

const namesByEmoji = new Map(
  Object.entries({ ...animals, ...food }).map(([name, emoji]) => [emoji as string, name]),
) as ReadonlyMap<string, PictureName>;

const pictureKind: DeckKind = {
  matching: 'twins',
  spoken({ text }, words) {
    const name = namesByEmoji.get(text);
    return name ? words.pictures[name] : text;
  },
  pictureOf: ({ text }) => (namesByEmoji.has(text) ? text : undefined),
};

export function pictureDeck(emojiByName: Readonly<Record<string, string>>): Recipe {
  const pairs = Object.entries(emojiByName).map(([name, text]) => twins({ text, name }));
  return {
    kind: pictureKind,
    capacity: pairs.length,
    pick: (count, random) => shuffled(pairs, random).slice(0, count),
  };
}
