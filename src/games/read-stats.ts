import { progressInEveryList } from '../learning/list-progress.js';
import { type Stats, statsOf } from '../stats/stats.js';
import type { Host } from './host.js';
import { learnersOf } from './learners.js';

export async function readStats(host: Host): Promise<Stats> {
  const lists = await progressInEveryList(
    learnersOf(host),
    host.home,
    host.settings.getState().lists,
  );
  return statsOf(host.history.saved(), host.clock.now(), lists);
}
