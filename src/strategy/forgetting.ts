import { at } from '../arrays.js';
import { columnOf, placeAt, type PlaceIndex, rowOf } from '../engine/size.js';
import type { Sighting, View } from '../engine/view.js';
import { type BotRandom, type Knowledge, rolls } from './knowledge.js';

export interface Forgetfulness {
  /** The number of flips after which half of the cards shown are forgotten, on a 4x4 board. */
  readonly halfLife: number;
  /** The share of cards that are remembered one place away from where they are. */
  readonly offByOne: number;
}

function neighbours({ rules: { size } }: View, place: PlaceIndex): PlaceIndex[] {
  const [row, column] = [rowOf(size, place), columnOf(size, place)];
  return [
    ...(row > 0 ? [placeAt(size, row - 1, column)] : []),
    ...(row < size.rows - 1 ? [placeAt(size, row + 1, column)] : []),
    ...(column > 0 ? [place - 1] : []),
    ...(column < size.columns - 1 ? [place + 1] : []),
  ];
}

/** The face-down cards that a forgetful player believes it knows. Seeing one again renews it. */
export function remembered(
  { view, sightings }: Knowledge,
  { halfLife, offByOne }: Forgetfulness,
  random: BotRandom,
): Sighting[] {
  // A larger board gets a longer memory, or a forgetful player would take hours over it.
  const flipsToHalve = halfLife * Math.max(1, view.places.length / 16);
  const isRecalled = ({ flip }: Sighting): boolean => {
    const age = view.tries * 2 - flip + 1;
    return random(view.turn, rolls.lifetime, flip) < 0.5 ** (age / flipsToHalve);
  };
  const asRecalled = (sighting: Sighting): Sighting => {
    if (random(view.turn, rolls.confusion, sighting.flip) >= offByOne) return sighting;
    const nearby = neighbours(view, sighting.place);
    const roll = random(view.turn, rolls.direction, sighting.flip);
    const place = at(nearby, Math.floor(roll * nearby.length));
    return view.places[place]?.kind === 'down' ? { ...sighting, place } : sighting;
  };
  return sightings.filter(isRecalled).map(asRecalled);
}
