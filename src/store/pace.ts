import { usualRevealSeconds } from '../config.js';
import { columnOf, placeAt, type PlaceIndex, rowOf, type Size } from '../engine/size.js';
import { characterCount } from '../text/safe-text.js';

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
  /** One frame of a card turning over. */
  turningFrame: 33,
  /** A key that is held starts to repeat within the first of these, and then within the second. */
  firstRepeat: 700,
  nextRepeat: 200,
  /** Keys pressed for the last pair must not start the next game before the result is seen. */
  resultGuard: 1000,
} as const;

export const turningFrames = 3;

const [lettersASecond, longestReading] = [15, 20];

/** Seconds in which to take in these texts. */
export function readingTime(texts: readonly string[]): number {
  const seconds = 1 + characterCount(texts.join('')) / lettersASecond;
  return Math.max(usualRevealSeconds, Math.min(seconds, longestReading));
}

export function stepToward(size: Size, from: PlaceIndex, to: PlaceIndex): PlaceIndex {
  const step = (axisOf: typeof rowOf): number =>
    axisOf(size, from) + Math.sign(axisOf(size, to) - axisOf(size, from));
  return placeAt(size, step(rowOf), step(columnOf));
}
