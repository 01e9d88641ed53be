import { type Learner, type Learners, learnersAt, learnersFrom } from '../learning/learners.js';
import { progressInEveryList } from '../learning/list-progress.js';
import { type Stats, statsOf } from '../stats/stats.js';
import type { Host } from './host.js';
import type { Plan } from './plan.js';

/** By `personKey`: how people stand with their words, from their games, answers and marks. */
export function learnersOf({ history, notes }: Host): Map<string, Learner> {
  const lessons = [...history.games('list')].flatMap((game) => game.lessons);
  return learnersFrom(lessons, notes.all());
}

/** Those who learn from a game. A debug game goes by its seed alone, so that a tester can deal it again. */
export function learnersFor(host: Host, { deck, rules }: Plan): Learners | undefined {
  return deck.source === 'file' && !host.debug ? learnersAt(rules, learnersOf(host)) : undefined;
}

export async function readStats(host: Host): Promise<Stats> {
  const lists = await progressInEveryList(
    learnersOf(host),
    host.home,
    host.settings.getState().lists,
  );
  return statsOf(host.history.saved(), host.clock.now(), lists);
}
