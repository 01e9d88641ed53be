import type { PracticeOrder } from '../decks/deck.js';
import { pairKey } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import { isFromGame, type Note } from './notes.js';
import type { Word } from './words.js';

// Which of a list's words go on the board.

/** The most pressing first. */
const needs = ['missed', 'slipped', 'unplayed', 'learning', 'known', 'aside'] as const;
type Need = (typeof needs)[number];

/** Slips take at most this share of a board, so that a poor memory for places does not hold up the list. */
const slippedShare = 0.5;

function lastGameOf({ notes }: Word): Note | undefined {
  return notes.findLast(isFromGame);
}

function missedAt({ notes }: Word): number {
  return notes.findLast(({ says }) => says === 'missed')?.time ?? -1;
}

function needOf(word: Word): Need {
  const { standing } = word;
  if (standing === 'known' || standing === 'aside') return standing;
  const game = lastGameOf(word);
  if (missedAt(word) >= (game?.time ?? 0)) return 'missed';
  if (!game) return 'unplayed';
  return game.says === 'slipped' ? 'slipped' : 'learning';
}

/** `words` are those of everyone at the table. A pair counts as it does for whoever needs it most. */
export function practiceOrder(words: readonly Word[]): PracticeOrder {
  const rank = (word: Word): number => needs.indexOf(needOf(word));
  const neediest = new Map<Pair, Word>();
  for (const word of words) {
    const other = neediest.get(word.pair);
    if (!other || rank(word) < rank(other)) neediest.set(word.pair, word);
  }
  return (entries, count) => {
    const longestWaitingFirst = entries
      .map((entry) => {
        const word = neediest.get(entry.pair);
        if (!word) return { entry, need: 'unplayed', played: 0, missed: 0 };
        return {
          entry,
          need: needOf(word),
          played: lastGameOf(word)?.time ?? 0,
          missed: missedAt(word),
        };
      })
      .sort((a, b) => a.played - b.played);
    const withNeed = (wanted: Need): typeof longestWaitingFirst =>
      longestWaitingFirst.filter(({ need }) => need === wanted);
    const slipped = withNeed('slipped');
    const roomForSlipped = Math.ceil(count * slippedShare);
    const ordered = [
      // The words of the quiz that has just ended come before those of earlier ones.
      ...withNeed('missed').sort((a, b) => b.missed - a.missed),
      ...slipped.slice(0, roomForSlipped),
      ...withNeed('unplayed'),
      ...slipped.slice(roomForSlipped),
      ...(['learning', 'known', 'aside'] as const).flatMap(withNeed),
    ];
    return ordered.map(({ entry }) => entry);
  };
}

/** Those of these pairs that are new to someone, in alphabetical order. */
export function newPairsAmong(pairs: readonly Pair[], words: readonly Word[]): Pair[] {
  const dealt = new Map(pairs.map((pair) => [pairKey(pair), pair]));
  const unmet = words.flatMap(({ pair, standing }) =>
    standing === 'new' && dealt.has(pairKey(pair)) ? pairKey(pair) : [],
  );
  return [...dealt]
    .flatMap(([key, pair]) => (unmet.includes(key) ? [pair] : []))
    .sort(([a], [b]) => a.text.localeCompare(b.text, 'en'));
}
