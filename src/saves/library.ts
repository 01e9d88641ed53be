import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, isProblem, Problem } from '../problem.js';
import { readLimited, unusable } from '../system/read-file.js';
import { quoted } from '../text/safe-text.js';
import { type GameFolder, namesIn, recordPath, type Tag } from './folders.js';
import { parseRecord } from './record-format.js';
import { type GameRecord, isFinished } from './record.js';

/** Reads saved games. A file that cannot be used is reported, left in place and passed over. */
export interface Library {
  /** Each game once, the newest first. Files are opened only as they are reached. */
  games(tag?: Tag): Iterable<GameRecord>;
  latestUnfinished(): GameRecord | undefined;
  latestFinished(): GameRecord | undefined;
  /** The game whose ID is, starts with or ends with this text. */
  find(id: string): GameRecord;
}

interface Entry {
  readonly folder: GameFolder;
  readonly name: string;
}

export function readRecordFile(path: string): GameRecord {
  const parsed = parseRecord(readLimited(path).toString('utf8'));
  if ('cause' in parsed) throw unusable(path, parsed.cause);
  return parsed.record;
}

function firstOf<T>(items: Iterable<T>, isWanted: (item: T) => boolean): T | undefined {
  for (const item of items) if (isWanted(item)) return item;
  return undefined;
}

export function createLibrary(home: string, tell: (notice: string) => void): Library {
  const pathOf = ({ folder, name }: Entry): string => join(home, folder, name);

  function entriesOn(folder: GameFolder): Entry[] {
    try {
      return namesIn(join(home, folder))
        .filter((name) => name.endsWith('.json'))
        .map((name) => ({ folder, name }));
    } catch (error) {
      tell(unusable(join(home, folder), causeOf(error)).message);
      return [];
    }
  }

  /** The sort is stable, so a game's finished file comes before a leftover unfinished one. */
  const newestFirst = (...folders: GameFolder[]): Entry[] =>
    folders.flatMap(entriesOn).sort((a, b) => (a.name === b.name ? 0 : a.name < b.name ? 1 : -1));

  function* opened(entries: readonly Entry[]): Generator<GameRecord> {
    const seen = new Set<string>();
    for (const entry of entries) {
      try {
        const record = readRecordFile(pathOf(entry));
        if (!seen.has(record.id)) yield record;
        seen.add(record.id);
      } catch (error) {
        if (!isProblem(error)) throw error;
        // A file that has gone was finished in another window a moment ago.
        if (existsSync(pathOf(entry))) tell(error.message);
      }
    }
  }

  return {
    games: (tag) =>
      opened(
        newestFirst('finished', 'unfinished').filter(
          ({ name }) => !tag || name.endsWith(`.${tag}.json`),
        ),
      ),

    latestUnfinished: () =>
      firstOf(
        opened(newestFirst('unfinished')),
        (record) => !isFinished(record) && !existsSync(recordPath(home, 'finished', record)),
      ),

    latestFinished() {
      const byFinishingTime = newestFirst('finished')
        .map((entry) => ({
          ...entry,
          time: statSync(pathOf(entry), { throwIfNoEntry: false })?.mtimeMs ?? 0,
        }))
        .sort((a, b) => b.time - a.time);
      return firstOf(opened(byFinishingTime), isFinished);
    },

    find(id) {
      const idOf = ({ name }: Entry): string => name.replace(/\..*/, '');
      const entries = newestFirst('finished', 'unfinished');
      const exact = entries.filter((entry) => idOf(entry) === id);
      const isPartly = (entry: Entry): boolean =>
        id !== '' && (idOf(entry).startsWith(id) || idOf(entry).endsWith(id));
      const [match, ...others] = exact.length > 0 ? exact : entries.filter(isPartly);
      if (!match) {
        throw new Problem(
          'file',
          `There is no saved game ${quoted(id)}. "memory stats" lists IDs.`,
        );
      }
      if (others.some((other) => idOf(other) !== idOf(match))) {
        throw new Problem('usage', `Several games match ${quoted(id)}. Give more of the ID.`);
      }
      return readRecordFile(pathOf(match));
    },
  };
}
