import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { errorCode, Problem } from '../problem.js';
import type { GameRecord } from './record.js';

/** Unfinished games are kept apart so that finding one costs the same however many are finished. */
export type GameFolder = 'finished' | 'unfinished';

/** Part of a file's name, so that daily and word-list games are found without opening the rest. */
export type Tag = 'daily' | 'list';

export async function dataFolder(env: NodeJS.ProcessEnv): Promise<string> {
  if (env.MEMORY_HOME) return resolve(env.MEMORY_HOME);
  try {
    // It asks for the home folder as it loads, and a container's user may have none.
    const { default: envPaths } = await import('env-paths');
    return envPaths('memory-tui', { suffix: '' }).data;
  } catch {
    throw new Problem(
      'file',
      'There is no home folder to save games in. Set MEMORY_HOME to a folder.',
    );
  }
}

export function tagOf({ deal, deck }: GameRecord): Tag | undefined {
  if (deal.kind === 'daily') return 'daily';
  return deck.source === 'file' ? 'list' : undefined;
}

export function recordPath(home: string, folder: GameFolder, record: GameRecord): string {
  const name = [record.id, tagOf(record), 'json'].filter(Boolean).join('.');
  return join(home, folder, name);
}

/** A folder that does not exist yet holds nothing. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    const code = errorCode(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') return [];
    throw error;
  }
}

/** For upkeep that the game can do without. Where a folder cannot be written, autosave says so. */
export function ifPossible<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
