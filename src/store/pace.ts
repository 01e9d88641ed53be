import { columnOf, placeAt, type PlaceIndex, rowOf, type Size } from '../engine/size.js';

/**
 * How the store moves a game on by itself. `animated`: on timers, and a computer's cursor travels.
 * `timed`: on timers. `stepped`: only when `advance` is called.
 */
export type Pace = 'animated' | 'timed' | 'stepped';

/** In milliseconds. */
export const delays = {
  computerThinks: 500,
  computerStep: 90,
  computerAims: 300,
  /** The least that the other players get to see two cards that wait for a key. */
  sharedGlance: 500,
} as const;

export function stepToward(size: Size, from: PlaceIndex, to: PlaceIndex): PlaceIndex {
  const step = (axisOf: typeof rowOf): number =>
    axisOf(size, from) + Math.sign(axisOf(size, to) - axisOf(size, from));
  return placeAt(size, step(rowOf), step(columnOf));
}
