import { at, sum } from '../arrays.js';

/** The mean colours of a grid of patches. A picture keeps them when it is made smaller or saved again. */
export type Thumbnail = readonly number[];

/** Of 255: how far two thumbnails may differ on average, and in any one value, and still be one picture. */
const mostDifference = { mean: 2, single: 14 };

export function looksTheSame(one: Thumbnail, other: Thumbnail): boolean {
  const differenceAt = (value: number, index: number): number => Math.abs(value - at(other, index));
  if (one.some((value, index) => differenceAt(value, index) > mostDifference.single)) return false;
  return sum(one.map(differenceAt)) <= mostDifference.mean * one.length;
}
