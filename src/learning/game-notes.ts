import { at } from '../arrays.js';
import type { DeckLabel } from '../decks/deck.js';
import { textsOf } from '../decks/own-deck.js';
import { type Pair, pairsOf } from '../engine/deal.js';
import type { GameOutline } from '../saves/record-format.js';
import type { GameRecord } from '../saves/record.js';
import { type Review, slipsByPair } from '../strategy/review.js';
import type { Note } from './notes.js';

// What a word-list game tells of its players' words.

function noteOn(
  pair: Pair,
  person: string,
  { name, pairs }: DeckLabel,
  time: number,
  says: Note['says'],
): Note {
  return { person, list: name, listLength: pairs, pair: textsOf(pair), time, says };
}

/** For each person, and each pair that was shown. Their time is the earliest that the game can have ended. */
export function notesIn({ deck, start, startedAt, elapsed }: GameRecord, review: Review): Note[] {
  if (deck.source !== 'file') return [];
  const pairs = pairsOf(start.cards);
  const shown = new Set(review.tries.flatMap(({ turned }) => turned.map(({ card }) => card.pair)));
  return start.rules.seats.flatMap(({ name, bot }, seat) => {
    if (bot) return [];
    const slips = slipsByPair(review, [seat]);
    return [...shown].map((number) =>
      noteOn(
        at(pairs, number),
        name,
        deck,
        startedAt + elapsed,
        slips.has(number) ? 'slipped' : 'played',
      ),
    );
  });
}

/** Of a finished game that was not played through: only that its words were met. */
export function notesAtAGlance({ startedAt, deck, seats, cards }: GameOutline): Note[] {
  const people = seats.filter(({ bot }) => !bot);
  return pairsOf(cards).flatMap((pair) =>
    people.map(({ name }) => noteOn(pair, name, deck, startedAt, 'played')),
  );
}
