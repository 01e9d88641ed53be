import { at } from '../arrays.js';
import { type DeckLabel, pairKey } from '../decks/deck.js';
import { type Pair, pairsOf } from '../engine/deal.js';
import type { GameOutline } from '../saves/record-format.js';
import type { GameRecord } from '../saves/record.js';
import { isMatch, type Review, slipsByPair } from '../strategy/review.js';

// What a word-list game tells of its players' words.

/** How one person did with one pair in one game. */
export interface Meeting {
  readonly pair: Pair;
  /** Its `pairKey`. */
  readonly key: string;
  readonly how: 'slipped' | 'clean' | 'watched';
}

/** One person's part in one word-list game. */
export interface Lesson {
  readonly person: string;
  readonly list: Pick<DeckLabel, 'name' | 'pairs'>;
  /** When the game began, and the earliest that it can have ended. */
  readonly time: number;
  readonly endedAt: number;
  readonly meetings: readonly Meeting[];
}

function meetingWith(pair: Pair, how: Meeting['how']): Meeting {
  return { pair, key: pairKey(pair), how };
}

export function lessonsIn(record: GameRecord, review: Review): Lesson[] {
  if (record.deck.source !== 'file') return [];
  const pairs = pairsOf(record.start.cards);
  const shown = new Set(review.tries.flatMap(({ turned }) => turned.map(({ card }) => card.pair)));
  const { startedAt: time, elapsed } = record;
  return record.start.rules.seats.flatMap(({ name, bot }, seat) => {
    if (bot) return [];
    const slips = slipsByPair(review, [seat]);
    const won = review.tries
      .filter((judged) => judged.seat === seat && isMatch(judged) && judged.verdict !== 'helped')
      .map(({ turned }) => turned[0].card.pair);
    const howItWent = (number: number): Meeting['how'] => {
      if (slips.has(number)) return 'slipped';
      return won.includes(number) ? 'clean' : 'watched';
    };
    const meetings = [...shown].map((number) => meetingWith(at(pairs, number), howItWent(number)));
    return { person: name, list: record.deck, time, endedAt: time + elapsed, meetings };
  });
}

/** Of a finished game that was not played through: only that its words were met. */
export function lessonsAtAGlance({ startedAt: time, deck, seats, cards }: GameOutline): Lesson[] {
  const meetings = pairsOf(cards).map((pair) => meetingWith(pair, 'watched'));
  return seats
    .filter(({ bot }) => !bot)
    .map(({ name }) => ({ person: name, list: deck, time, endedAt: time, meetings }));
}
