import { Problem } from '../problem.js';
import { findGame, latestFinished } from '../saves/game-files.js';
import type { PlayedGame } from '../saves/record.js';
import { createReplayStore, type ReplayStore } from '../store/replay-store.js';
import type { Host } from './host.js';
import { type Result, resultOf } from './result.js';

export interface Replay {
  readonly store: ReplayStore;
  readonly result: Result;
}

/** By its ID, from a file that has been read, or else the game finished last. */
export function openReplay(host: Host, game?: string | PlayedGame): Replay {
  const { home, notices, clock } = host;
  const wanted = game ?? latestFinished(home, notices.tell);
  if (wanted === undefined) throw new Problem('file', 'There is no finished game to replay yet.');
  const played = typeof wanted === 'string' ? findGame(home, notices.tell, wanted) : wanted;
  const store = createReplayStore(played, clock);
  host.hold(() => void store.getState().setPlaying(false));
  return { store, result: resultOf(played) };
}
