import { at, range } from '../arrays.js';
import type { Face, Pair } from '../engine/deal.js';
import { type Random, shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import type { Deck } from './deck.js';
import { animals, food } from './pictures.js';

const twins = (face: Face): Pair => [face, face];

// No X, which is a card back, and no I or O, which look like digits.
const spellingWords = `Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel Juliett Kilo Lima Mike
  November Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey Yankee Zulu`.split(/\s+/);

/** A to Z, then A2 to Z2 and so on, each named so that it cannot be misheard. */
function letter(index: number): Face {
  const word = at(spellingWords, index % spellingWords.length);
  const lap = Math.floor(index / spellingWords.length) + 1;
  const initial = word.charAt(0);
  return lap === 1
    ? { text: initial, name: `${initial} for ${word}` }
    : { text: `${initial}${lap}`, name: `${word} ${lap}` };
}

/** Every answer differs, so a sum has one twin. Larger boards reach larger answers. */
function sums(count: number, random: Random): Pair[] {
  const answers = range(Math.max(9, Math.ceil(count * 1.3))).map((index) => index + 2);
  return shuffled(answers, random)
    .slice(0, count)
    .map((answer) => {
      const left = 1 + random(answer - 1);
      const right = answer - left;
      return [{ text: `${left}+${right}`, name: `${left} plus ${right}` }, { text: `${answer}` }];
    });
}

function endless(name: string, pick: Deck['pick']): Deck {
  return { name, source: 'built-in', capacity: mostPairs, pick };
}

function pictures(name: string, emojiByName: Readonly<Record<string, string>>): Deck {
  const pairs = Object.entries(emojiByName).map(([name, text]) => twins({ text, name }));
  return {
    name,
    source: 'built-in',
    capacity: pairs.length,
    pick: (count, random) => shuffled(pairs, random).slice(0, count),
  };
}

export const builtInDecks: readonly Deck[] = [
  endless('numbers', (count) => range(count).map((index) => twins({ text: `${index + 1}` }))),
  endless('letters', (count) => range(count).map((index) => twins(letter(index)))),
  pictures('animals', animals),
  pictures('food', food),
  endless('sums', sums),
];

export function builtInDeck(name: string): Deck | undefined {
  return builtInDecks.find((deck) => deck.name === name.toLowerCase());
}

/** For a name that the program itself gives. */
export function deckCalled(name: string): Deck {
  const deck = builtInDeck(name);
  if (!deck) throw new Error(`There is no built-in deck called ${name}`);
  return deck;
}
