import { range } from '../arrays.js';
import type { Card } from '../engine/deal.js';
import { mostPairs } from '../engine/size.js';
import { sums } from './arithmetic.js';
import type { Deck, DeckLabel } from './deck.js';
import {
  type DeckKind,
  largeKind,
  type Matching,
  type Recipe,
  twins,
  writtenFace,
} from './kinds.js';
import { letters } from './letters.js';
import { emojiPicture, pictureDeck } from './picture-decks.js';
import { animals, food } from './pictures.js';

export interface BuiltInDeck extends Deck {
  readonly name: DeckName;
  readonly kind: DeckKind;
}

/** The catalogues must name each of these, and `recipes` must make it. */
export const deckNames = ['numbers', 'letters', 'animals', 'food', 'sums'] as const;
export type DeckName = (typeof deckNames)[number];

const numbers: Recipe = {
  kind: largeKind('twins'),
  capacity: mostPairs,
  pick: (count) => range(count).map((index) => twins({ text: `${index + 1}` })),
};

const recipes: Readonly<Record<DeckName, Recipe>> = {
  numbers,
  letters,
  animals: pictureDeck(animals),
  food: pictureDeck(food),
  sums,
};

export const builtInDecks: readonly BuiltInDeck[] = deckNames.map((name) => ({
  name,
  source: 'built-in',
  ...recipes[name],
}));

export function builtInDeck(name: string): BuiltInDeck | undefined {
  return builtInDecks.find((deck) => deck.name === name.toLowerCase());
}

/** For a name that the program itself gives. */
export function deckCalled(name: string): BuiltInDeck {
  const deck = builtInDeck(name);
  if (!deck) throw new Error(`There is no built-in deck called ${name}`);
  return deck;
}

/** A player's own faces: words, picture files, and emoji that have a built-in picture. */
function ownKind(matching: Matching): DeckKind {
  return {
    matching,
    isLarge: false,
    spoken: writtenFace,
    pictureOf: (face) => face.picture ?? emojiPicture(face.text),
  };
}

/** The kind of the deck that these cards were dealt from. */
export function kindOf({ name, source }: DeckLabel, cards: readonly Card[]): DeckKind {
  const deck = source === 'built-in' ? builtInDeck(name) : undefined;
  const isTwoSided = cards.some(({ side }) => side === 1);
  return deck?.kind ?? ownKind(isTwoSided ? 'words' : 'twins');
}
