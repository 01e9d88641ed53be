import { type Stats, statsOf } from '../stats/stats.js';
import type { Host } from './host.js';
import { listFiles, notebooksFor } from './words.js';

export async function readStats(host: Host): Promise<Stats> {
  const notebooks = [...notebooksFor(host).values()];
  const files = await listFiles(host, notebooks);
  return statsOf(host.history.saved(), host.clock.now(), notebooks, files);
}
