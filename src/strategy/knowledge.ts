import { type Deal, dealRandom } from '../engine/deal.js';
import type { Game } from '../engine/game.js';
import { scramble } from '../engine/random.js';
import type { PlaceIndex } from '../engine/size.js';
import { type Sighting, sightingsOf, turnedCards, type View, viewOf } from '../engine/view.js';

/** All that a computer player is given. Neither part can hold a card that was never shown. */
export interface Knowledge {
  readonly view: View;
  readonly sightings: readonly Sighting[];
}

export function knowledgeOf(game: Game): Knowledge {
  return { view: viewOf(game), sightings: sightingsOf(game) };
}

/**
 * Gives a number from 0 up to 1, always the same one for the same keys. A computer player thus
 * needs no state of its own, and remembers after a resume exactly what it did before.
 */
export type BotRandom = (seat: number, purpose: number, moment: number) => number;

/** The purposes for which a computer player draws a random number. */
export const rolls = {
  firstCard: 1,
  secondCard: 2,
  lifetime: 3,
  confusion: 4,
  direction: 5,
} as const;

export function botRandomFor(deal: Deal): BotRandom {
  const base = dealRandom(deal, 'bots')(2 ** 31);
  return (seat, purpose, moment) => {
    let bits = scramble(base + seat);
    bits = scramble(bits + purpose);
    bits = scramble(bits + moment);
    return (bits >>> 0) / 2 ** 32;
  };
}

/** The first two sightings that make a pair. */
export function knownPair(sightings: readonly Sighting[]): [Sighting, Sighting] | undefined {
  const singles = new Map<number, Sighting>();
  for (const sighting of sightings) {
    const twin = singles.get(sighting.pair);
    if (twin && twin.place !== sighting.place) return [twin, sighting];
    singles.set(sighting.pair, sighting);
  }
  return undefined;
}

/** The cards that the game points to: a shown pair, or the shown twin of the card just turned. */
export function hintFor({ view, sightings }: Knowledge): PlaceIndex[] {
  if (!view.isHelped || view.phase.kind !== 'choosing') return [];
  const { first } = view.phase;
  if (first === undefined) return knownPair(sightings)?.map(({ place }) => place) ?? [];
  const [turned] = turnedCards(view);
  return sightings
    .filter(({ pair, place }) => pair === turned?.pair && place !== first)
    .map(({ place }) => place);
}
