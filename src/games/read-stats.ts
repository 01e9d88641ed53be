import { progressInEveryList } from '../learning/list-progress.js';
import { type Stats, statsOf } from '../stats/stats.js';
import type { Host } from './host.js';
import { listFiles, notebooksFor } from './words.js';

export async function readStats(host: Host): Promise<Stats> {
  const notebooks = notebooksFor(host);
  const files = await listFiles(host, [...notebooks.values()]);
  const lists = new Map(
    [...notebooks].map(([key, notebook]) => [key, progressInEveryList(notebook, files)]),
  );
  return statsOf(host.history.saved(), host.clock.now(), lists);
}
