import { pairKey } from '../../decks/deck.js';
import { personKey } from '../../engine/seats.js';
import type { Host } from '../../games/host.js';
import { ownerOf } from '../../learning/learners.js';
import type { Meeting } from '../../learning/lessons.js';
import type { ListProgress } from '../../learning/list-progress.js';

// `known` and `learning` in the JSON of `memory stats` keep the meaning that they were released with,
// which goes by games alone. Nothing else uses this.

interface Count {
  readonly meetings: number;
  readonly cleanPlays: number;
  readonly isKnown: boolean;
}

const cleanPlaysNeeded = 2;
const meetingsNeeded = 3;

function countAfter({ meetings, cleanPlays, isKnown }: Count, how: Meeting['how']): Count {
  const met = { meetings: meetings + 1, cleanPlays, isKnown };
  if (how === 'slipped') {
    return { ...met, cleanPlays: isKnown ? 0 : Math.min(cleanPlays, 1), isKnown: false };
  }
  if (how === 'watched') return met;
  const isEnough = cleanPlays + 1 >= cleanPlaysNeeded && met.meetings >= meetingsNeeded;
  return { ...met, cleanPlays: cleanPlays + 1, isKnown: isEnough };
}

export function releasedCounts({
  history,
  notes,
}: Host): (list: ListProgress) => { known: number; learning: number } {
  const counts = new Map<string, Count>();
  const keyOf = (person: string, pair: string): string => `${personKey(person)}\n${pair}`;
  const lessons = [...history.games('list')].flatMap((game) => game.lessons).reverse();
  for (const lesson of lessons) {
    const person = ownerOf(lesson, notes.all().handOvers);
    for (const { key, how } of lesson.meetings) {
      const before = counts.get(keyOf(person, key)) ?? {
        meetings: 0,
        cleanPlays: 0,
        isKnown: false,
      };
      counts.set(keyOf(person, key), countAfter(before, how));
    }
  }
  return ({ player, words }) => {
    const keys = new Set(words.map(({ pair }) => keyOf(player, pairKey(pair))));
    const played = [...keys].flatMap((key) => counts.get(key) ?? []);
    const known = played.filter(({ isKnown }) => isKnown).length;
    return { known, learning: played.length - known };
  };
}
