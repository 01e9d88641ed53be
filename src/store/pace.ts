import { clamp } from '../arrays.js';
import { usualRevealSeconds } from '../config.js';
import { writtenFace } from '../decks/kinds.js';
import { turnedCards, type View } from '../engine/view.js';
import { characterCount } from '../text/safe-text.js';
import { type FacesInPlay, isComputersTurn, missedMeanings } from './board-state.js';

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
  /** The longest wait before a held key starts to repeat. */
  firstRepeat: 700,
  /** The longest gap between its repeats. */
  nextRepeat: 200,
  /** Keys pressed for the last pair must not start the next game before the result is seen. */
  resultGuard: 1000,
  /** The next key of a paste comes within this. A terminal may not mark pasted text as such. */
  pasteGap: 50,
} as const;

export const turningFrames = 3;

const lettersASecond = 15;
const longestReadingSeconds = 20;

/** Seconds in which to take in the cards that are showing, and what they mean. */
function readingTime(view: View, inPlay: FacesInPlay): number {
  const meanings = missedMeanings({ view, inPlay }).flat();
  // Of a match, the first card has been read already.
  const faces = meanings.length > 0 ? meanings : turnedCards(view).slice(1);
  const letters = characterCount(faces.map(writtenFace).join(''));
  return clamp(1 + letters / lettersASecond, usualRevealSeconds, longestReadingSeconds);
}

const secondsForASum = 3;

/** Seconds in which to see the cards that are showing, and after a miss to work out their sums. */
function workingTime(view: View): number {
  const isMatch = view.phase.kind === 'revealing' && view.phase.matched;
  const sums = isMatch ? [] : turnedCards(view).filter(({ side }) => side === 0);
  return usualRevealSeconds + secondsForASum * sums.length;
}

/** Milliseconds until a game in this position moves on by itself. */
export function waitIn(view: View, inPlay: FacesInPlay): number {
  if (view.phase.kind !== 'revealing') {
    return isComputersTurn(view) ? delays.computerThinks : Infinity;
  }
  const { reveal } = view.rules;
  if (reveal === 'key') return Infinity;
  const timeNeeded = inPlay.kind.matching === 'sums' ? workingTime : readingTime;
  const seconds = reveal === 'auto' ? timeNeeded(view, inPlay) : reveal;
  return Math.round(seconds * 1000);
}
