import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { errorCode } from '../problem.js';
import type { GameRecord } from './record.js';

/** Unfinished games are kept apart so that finding one costs the same however many are finished. */
export type GameFolder = 'finished' | 'unfinished';

/** Part of a file's name, so that daily and word-list games are found without opening the rest. */
export type Tag = 'daily' | 'list';

export function dataFolder(env: NodeJS.ProcessEnv): string {
  return env.MEMORY_HOME ? resolve(env.MEMORY_HOME) : envPaths('memory-tui', { suffix: '' }).data;
}

export function recordPath(
  home: string,
  folder: GameFolder,
  { id, deal, deck }: GameRecord,
): string {
  const tag: Tag | false = deal.kind === 'daily' ? 'daily' : deck.source === 'file' && 'list';
  return join(home, folder, tag ? `${id}.${tag}.json` : `${id}.json`);
}

/** A folder that does not exist yet holds nothing. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return [];
    throw error;
  }
}
