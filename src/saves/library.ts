import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, errorCode, isProblem, Problem } from '../problem.js';
import { readRegularFile, unusable } from '../system/read-file.js';
import { quoted } from '../text/safe-text.js';
import { type GameFolder, namesIn, recordPath, type Tag } from './folders.js';
import { parseRecord } from './record-format.js';
import type { PlayedGame } from './record.js';

/** Reads saved games. A file that cannot be used is reported, left in place and passed over. */
export interface Library {
  /** Each game once, the newest first. Files are opened only as they are reached. */
  games(tag?: Tag): Iterable<PlayedGame>;
  latestUnfinished(): PlayedGame | undefined;
  latestFinished(): PlayedGame | undefined;
  /** The game whose ID is, starts with or ends with this text. */
  find(id: string): PlayedGame;
}

interface Entry {
  readonly folder: GameFolder;
  readonly name: string;
}

export function readRecordFile(path: string, read = readRegularFile): PlayedGame {
  const parsed = parseRecord(read(path).toString('utf8'));
  if ('cause' in parsed) throw unusable(path, parsed.cause);
  return parsed;
}

function firstOf<T>(items: Iterable<T>, isWanted: (item: T) => boolean): T | undefined {
  for (const item of items) if (isWanted(item)) return item;
  return undefined;
}

export function createLibrary(home: string, tell: (notice: string) => void): Library {
  const pathOf = ({ folder, name }: Entry): string => join(home, folder, name);

  /** A folder that cannot be read is named, and counts as empty. */
  function inFolder<T>(folder: GameFolder, list: () => T[]): T[] {
    try {
      return list();
    } catch (error) {
      tell(unusable(join(home, folder), causeOf(error)).message);
      return [];
    }
  }

  const entriesOn = (folder: GameFolder): Entry[] =>
    inFolder(folder, () => namesIn(join(home, folder)))
      .filter((name) => name.endsWith('.json'))
      .map((name) => ({ folder, name }));

  /** The sort is stable, so a game's finished file comes before a leftover unfinished one. */
  const newestFirst = (...folders: GameFolder[]): Entry[] =>
    folders.flatMap(entriesOn).sort((a, b) => (a.name === b.name ? 0 : a.name < b.name ? 1 : -1));

  function* opened(entries: readonly Entry[]): Generator<PlayedGame> {
    const seen = new Set<string>();
    for (const entry of entries) {
      try {
        const played = readRecordFile(pathOf(entry));
        if (!seen.has(played.record.id)) yield played;
        seen.add(played.record.id);
      } catch (error) {
        if (!isProblem(error)) throw error;
        // A file that has gone was finished in another window a moment ago.
        if (errorCode(error.cause) !== 'ENOENT') tell(error.message);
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
        ({ record, isFinished }) =>
          !isFinished && !existsSync(recordPath(home, 'finished', record)),
      ),

    latestFinished() {
      const timeOf = (entry: Entry): number =>
        statSync(pathOf(entry), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      const timed = inFolder('finished', () =>
        newestFirst('finished').map((entry) => ({ ...entry, time: timeOf(entry) })),
      );
      return firstOf(opened(timed.sort((a, b) => b.time - a.time)), ({ isFinished }) => isFinished);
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
