import { at, range } from '../arrays.js';
import type { Face, Pair } from '../engine/deal.js';
import { shuffled } from '../engine/random.js';
import { mostPairs } from '../engine/size.js';
import { type FaceWords, largeKind, type Recipe, twins } from './kinds.js';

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

function spokenLetter({ text, name }: Face, words: FaceWords): string {
  const word = spellingWords.find((known) => known.charAt(0) === text);
  return word ? words.letterSpoken(text, word) : (name ?? text);
}

export const letters: Recipe = {
  kind: { ...largeKind('twins'), spoken: spokenLetter },
  capacity: mostPairs,
  pick: (count) => range(count).map((index) => twins(letter(index))),
};

const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((capital): Pair => {
  const small = capital.toLowerCase();
  return [
    { text: capital, name: `capital ${capital}` },
    { text: small, name: `small ${small}` },
  ];
});

const caseOf = ({ text }: Face): 'capital' | 'small' =>
  text === text.toUpperCase() ? 'capital' : 'small';

export const capitalsAndSmall: Recipe = {
  kind: {
    ...largeKind('case'),
    spoken: (face, words) =>
      words.caseSpoken[caseOf(face)](spokenLetter({ text: face.text.toUpperCase() }, words)),
    voiced: (face, words) => ({ text: words.caseSpoken[caseOf(face)](face.text.toUpperCase()) }),
  },
  // In many a terminal's font, a capital I is the same stroke as a small L.
  lookAlikes: [['I', 'L']],
  capacity: alphabet.length,
  pick: (count, random) => shuffled(alphabet, random).slice(0, count),
};
