import type { Card } from './deal.js';
import {
  type Game,
  isHelped,
  nextTurn,
  pairsLeftIn,
  type Phase,
  scoresOf,
  triesOf,
  turnedPlaces,
} from './game.js';
import { type Rules, wonCardsOf } from './rules.js';
import type { SeatIndex } from './seats.js';
import type { PlaceIndex } from './size.js';

/** What anyone at the table sees in one place. A face-down card has no face to leak. */
export type Place =
  | { readonly kind: 'down' }
  | { readonly kind: 'gone' }
  | { readonly kind: 'up'; readonly card: Card }
  | { readonly kind: 'matched'; readonly card: Card; readonly by: SeatIndex };

export interface View {
  readonly rules: Rules;
  readonly places: readonly Place[];
  readonly phase: Phase;
  readonly turn: SeatIndex;
  readonly nextTurn: SeatIndex;
  readonly isHelped: boolean;
  readonly scores: readonly number[];
  readonly tries: number;
  readonly pairsLeft: number;
}

/** An unmatched card that everyone has been shown. */
export interface Sighting {
  readonly place: PlaceIndex;
  readonly pair: number;
  /** The number of the flip that last showed it. */
  readonly flip: number;
}

const down: Place = { kind: 'down' };
const gone: Place = { kind: 'gone' };

export function viewOf(game: Game): View {
  const { rules, cards } = game.start;
  const wonCardsStay = wonCardsOf(rules) === 'stay';
  const turned = turnedPlaces(game.phase);
  const places = cards.map((card, place): Place => {
    const by = game.owners[card.pair];
    if (by === undefined) return turned.includes(place) ? { kind: 'up', card } : down;
    return wonCardsStay || turned.includes(place) ? { kind: 'matched', card, by } : gone;
  });
  return {
    rules,
    places,
    phase: game.phase,
    turn: game.turn,
    nextTurn: nextTurn(game),
    isHelped: isHelped(game),
    scores: scoresOf(game),
    tries: triesOf(game),
    pairsLeft: pairsLeftIn(game),
  };
}

/** The one way round the view's secrecy, for debug mode. */
export function debugLayoutOf(game: Game): View {
  return { ...viewOf(game), places: game.start.cards.map((card) => ({ kind: 'up', card })) };
}

export function sightingsOf({ start, shownAt, owners }: Game): Sighting[] {
  const sightings: Sighting[] = [];
  start.cards.forEach(({ pair }, place) => {
    const flip = shownAt[place];
    if (flip !== undefined && owners[pair] === undefined) sightings.push({ place, pair, flip });
  });
  return sightings;
}

export function turnedCards({ phase, places }: View): Card[] {
  return turnedPlaces(phase).flatMap((index) => {
    const place = places[index];
    return place && 'card' in place ? [place.card] : [];
  });
}

export function faceDownPlaces({ places }: View): PlaceIndex[] {
  const indexes: PlaceIndex[] = [];
  places.forEach((place, index) => {
    if (place.kind === 'down') indexes.push(index);
  });
  return indexes;
}

/** By seat: the front of each pair that it has won, in the order in which they were won. */
export function pilesOf({ start, owners, shownAt }: Game): Card[][] {
  const inOrder = start.cards
    .map((card, place) => ({ card, flip: shownAt[place] ?? 0 }))
    .filter(({ card }) => card.side === 0)
    .sort((a, b) => a.flip - b.flip)
    .map(({ card }) => card);
  // Twins are both fronts, and were turned one after the other.
  const firsts = inOrder.filter((card, index) => inOrder[index - 1]?.pair !== card.pair);
  return start.rules.seats.map((_, seat) => firsts.filter(({ pair }) => owners[pair] === seat));
}

/** The last try has earned its player another ahead of the others, and that one has not begun. */
export function goesAgain(game: Game): boolean {
  const { start, phase, flips } = game;
  if (start.rules.seats.length === 1 || pairsLeftIn(game) === 0) return false;
  if (phase.kind === 'revealing') return nextTurn(game) === game.turn;
  const last = start.cards[game.shownAt.indexOf(flips)];
  if (!last || turnedPlaces(phase).length > 0) return false;
  const wasMatch = game.owners[last.pair] !== undefined;
  return wasMatch ? start.rules.goAgain : game.hasRetried;
}
