import { range } from '../arrays.js';
import type { Card, Pair } from '../engine/deal.js';
import { mostPairs } from '../engine/size.js';
import { minus, narrowings, sums, times } from './arithmetic.js';
import { type Deck, type DeckLabel, sampleRandom } from './deck.js';
import { animals, food } from './emoji.js';
import {
  type DeckKind,
  largeKind,
  type Matching,
  type Recipe,
  twins,
  writtenFace,
} from './kinds.js';
import { capitalsAndSmall, letters } from './letters.js';
import { emojiPicture, pictureDeck, pictureWordDeck } from './picture-decks.js';

export interface BuiltInDeck extends Deck, Recipe {
  /** What the catalogues name it by: `times`, or `times` and 7. */
  readonly title:
    | { readonly deck: DeckName; readonly number?: undefined }
    | { readonly deck: NarrowableDeck; readonly number: number };
}

type NarrowableDeck = keyof typeof narrowings;

export const everydayDecks = ['numbers', 'letters', 'animals', 'food'] as const;
export const pictureWordDecks = ['words-en', 'words-de', 'words-es', 'words-fr'] as const;
export const schoolDecks = ['sums', 'minus', 'times', 'case', ...pictureWordDecks] as const;

/** The catalogues must name each of these, and `recipes` must make it. */
const deckNames = [...everydayDecks, ...schoolDecks] as const;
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
  minus,
  times,
  case: capitalsAndSmall,
  'words-en': pictureWordDeck('en'),
  'words-de': pictureWordDeck('de'),
  'words-es': pictureWordDeck('es'),
  'words-fr': pictureWordDeck('fr'),
};

function deckFrom(title: BuiltInDeck['title'], recipe: Recipe): BuiltInDeck {
  const name = title.number ? `${title.deck}:${title.number}` : title.deck;
  const draw: Deck['draw'] = ({ count, random }) => Promise.resolve(recipe.pick(count, random));
  return { name, title, source: 'built-in', choice: { deck: name }, ...recipe, draw };
}

export const builtInDecks = deckNames.map((deck) => deckFrom({ deck }, recipes[deck]));

export function isNarrowable(name: string): name is NarrowableDeck {
  return Object.hasOwn(narrowings, name);
}

const nameAndNumber = /^(\w+):(\d+)$/;

function narrowedDeck(name: string): BuiltInDeck | undefined {
  const [, deck = '', digits] = nameAndNumber.exec(name) ?? [];
  if (!isNarrowable(deck)) return undefined;
  const { least, most, recipe } = narrowings[deck];
  const number = Number(digits);
  return number >= least && number <= most ? deckFrom({ deck, number }, recipe(number)) : undefined;
}

const decksByName = new Map(builtInDecks.map((deck) => [deck.name, deck]));

export function builtInDeck(given: string): BuiltInDeck | undefined {
  const name = given.toLowerCase();
  const deck = decksByName.get(name) ?? narrowedDeck(name);
  if (deck) decksByName.set(name, deck);
  return deck;
}

export function isBuiltIn(deck: Deck): deck is BuiltInDeck {
  return deck.source === 'built-in';
}

/** A few pairs to show a deck by. */
export function sampleOf(deck: BuiltInDeck, count: number): Pair[] {
  return deck.pick(Math.min(count, deck.capacity), sampleRandom());
}

/** For a name that the program itself gives. */
export function deckCalled(name: string): BuiltInDeck {
  const deck = builtInDeck(name);
  if (!deck) throw new Error(`There is no built-in deck called ${name}`);
  return deck;
}

/** A player's own faces: words, picture files, and emoji that have a built-in picture. */
export function ownKind(matching: Matching): DeckKind {
  return {
    matching,
    isLarge: false,
    isOwn: true,
    spoken: writtenFace,
    // Their language is not known.
    voiced: () => undefined,
    pictureOf: (face) => face.picture ?? emojiPicture(face.text),
  };
}

/** Such as `Grandma` or `our_cat`, and not `IMG_2041`. */
const onlyWords = /^\p{L}[\p{L}\p{M}'’ _-]*$/u;

const folderKind: DeckKind = {
  ...ownKind('twins'),
  voiced: ({ name = '' }) => (onlyWords.test(name) ? { text: name } : undefined),
};

/** The kind of the deck that these cards were dealt from. */
export function kindOf({ name, source }: DeckLabel, cards: readonly Card[]): DeckKind {
  if (source === 'folder') return folderKind;
  const deck = source === 'built-in' ? builtInDeck(name) : undefined;
  const isTwoSided = cards.some(({ side }) => side === 1);
  return deck?.kind ?? ownKind(isTwoSided ? 'words' : 'twins');
}
