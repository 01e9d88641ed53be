import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from '../arrays.js';

// A seed deals the same from a built-in deck in every release, so no result in this file may ever change.

/** Gives a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** Spreads every bit of a 32-bit number over all the others (MurmurHash3's finalising constants). */
export function scramble(number: number): number {
  let bits = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function hashText(text: string, salt: number): number {
  let hash = scramble(salt);
  for (let index = 0; index < text.length; index++) {
    hash = scramble(hash ^ text.charCodeAt(index)) + salt;
  }
  return scramble(hash);
}

export function seededRandom(seed: string): Random {
  const state = [1, 2, 3, 4].map((salt) => hashText(seed, salt));
  const generator = xoroshiro128plusFromState(state);
  return (count) => uniformInt(generator, 0, count - 1);
}

/** A Fisher-Yates shuffle: every order is equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    const picked = at(result, other);
    result[other] = at(result, last);
    result[last] = picked;
  }
  return result;
}
