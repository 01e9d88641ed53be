import { at } from '../arrays.js';
import { columnOf, placeAt, type PlaceIndex, rowOf, type Size } from '../engine/size.js';
import type { Sighting } from '../engine/view.js';
import { type BotRandom, type Knowledge, rolls } from './knowledge.js';

export interface Forgetfulness {
  /** The number of flips after which half of the cards shown are forgotten, on a 4x4 board. */
  readonly halfLife: number;
  /** The share of cards that are remembered one place away from where they are. */
  readonly offByOne: number;
}

/** The cards on the 4x4 board for which `halfLife` is given. */
const usualCards = 16;

function neighbours(size: Size, place: PlaceIndex): PlaceIndex[] {
  const row = rowOf(size, place);
  const column = columnOf(size, place);
  const places: PlaceIndex[] = [];
  if (row > 0) places.push(placeAt(size, row - 1, column));
  if (row < size.rows - 1) places.push(placeAt(size, row + 1, column));
  if (column > 0) places.push(placeAt(size, row, column - 1));
  if (column < size.columns - 1) places.push(placeAt(size, row, column + 1));
  return places;
}

/** The face-down cards that a forgetful player believes it knows. Seeing one again renews it. */
export function remembered(
  { view, sightings }: Knowledge,
  { halfLife, offByOne }: Forgetfulness,
  random: BotRandom,
): Sighting[] {
  // A larger board gets a longer memory, or a forgetful player would take hours over it.
  const flipsToHalve = halfLife * Math.max(1, view.places.length / usualCards);
  const isRecalled = ({ flip }: Sighting): boolean => {
    const age = view.tries * 2 - flip + 1;
    const chanceOfRecall = 0.5 ** (age / flipsToHalve);
    return random(view.turn, rolls.lifetime, flip) < chanceOfRecall;
  };
  const asRecalled = (sighting: Sighting): Sighting => {
    if (random(view.turn, rolls.confusion, sighting.flip) >= offByOne) return sighting;
    const nearby = neighbours(view.rules.size, sighting.place);
    const roll = random(view.turn, rolls.direction, sighting.flip);
    const place = at(nearby, Math.floor(roll * nearby.length));
    return view.places[place]?.kind === 'down' ? { ...sighting, place } : sighting;
  };
  return sightings.filter(isRecalled).map(asRecalled);
}
