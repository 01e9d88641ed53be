import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, isProblem, Problem } from '../problem.js';
import { readRegularFile, failedOn, unusable } from '../system/read-file.js';
import { quoted } from '../text/safe-text.js';
import { type GameFolder, namesIn, recordPath, type Tag } from './folders.js';
import { parseRecord } from './record-format.js';
import type { PlayedGame } from './record.js';

/** Reads saved games. A file that cannot be used is reported, left in place and passed over. */
export interface Library {
  /** Each game once, the newest first. Files are opened only as they are reached. */
  games(tag?: Tag): Iterable<PlayedGame>;
  /** The same, as what `digest` makes of each. A finished game never changes, so it is read once. */
  digests<T extends { readonly id: string }>(
    digest: (played: PlayedGame) => T,
  ): (tag?: Tag) => Iterable<T>;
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
  for (const item of items) {
    if (isWanted(item)) return item;
  }
  return undefined;
}

const extensions = /\..*/;

const idOf = ({ name }: Entry): string => name.replace(extensions, '');

function byNameDescending(a: Entry, b: Entry): number {
  if (a.name === b.name) return 0;
  return a.name < b.name ? 1 : -1;
}

/** Reads entries as they are reached, passing over any that fails or that is a game met already. */
function* eachOnce<T>(
  entries: readonly Entry[],
  read: (entry: Entry) => T | undefined,
  gameId: (game: T) => string,
): Iterable<T> {
  const seen = new Set<string>();
  for (const entry of entries) {
    const game = read(entry);
    if (game === undefined || seen.has(gameId(game))) continue;
    seen.add(gameId(game));
    yield game;
  }
}

export function createLibrary(home: string, tell: (notice: string) => void): Library {
  const pathOf = ({ folder, name }: Entry): string => join(home, folder, name);

  /** A folder that cannot be read is reported, and counts as empty. */
  function inFolder<T>(folder: GameFolder, list: () => T[]): T[] {
    try {
      return list();
    } catch (error) {
      tell(failedOn(join(home, folder), error).message);
      return [];
    }
  }

  const entriesIn = (folder: GameFolder): Entry[] =>
    inFolder(folder, () => namesIn(join(home, folder)))
      .filter((name) => name.endsWith('.json'))
      .map((name) => ({ folder, name }));

  /** The sort is stable, so a game's finished file comes before a leftover unfinished one. */
  const newestFirst = (...folders: GameFolder[]): Entry[] =>
    folders.flatMap(entriesIn).sort(byNameDescending);

  function open(entry: Entry): PlayedGame | undefined {
    try {
      return readRecordFile(pathOf(entry));
    } catch (error) {
      if (!isProblem(error)) throw error;
      // A file that has gone was finished in another window a moment ago.
      if (errorCode(error.cause) !== 'ENOENT') tell(error.message);
      return undefined;
    }
  }

  function tagged(tag: Tag | undefined): Entry[] {
    const entries = newestFirst('finished', 'unfinished');
    return entries.filter(({ name }) => !tag || name.endsWith(`.${tag}.json`));
  }

  const opened = (entries: readonly Entry[]): Iterable<PlayedGame> =>
    eachOnce(entries, open, ({ record }) => record.id);

  return {
    games: (tag) => opened(tagged(tag)),

    digests<T extends { readonly id: string }>(digest: (played: PlayedGame) => T) {
      const finished = new Map<string, T>();
      function read(entry: Entry): T | undefined {
        const known = finished.get(entry.name);
        if (known) return known;
        const played = open(entry);
        const made = played && digest(played);
        if (made && played.isFinished) finished.set(entry.name, made);
        return made;
      }
      return (tag) => eachOnce(tagged(tag), read, ({ id }) => id);
    },

    latestUnfinished() {
      const canResume = ({ record, isFinished }: PlayedGame): boolean =>
        !isFinished && !existsSync(recordPath(home, 'finished', record));
      return firstOf(opened(newestFirst('unfinished')), canResume);
    },

    latestFinished() {
      const timeOf = (entry: Entry): number =>
        statSync(pathOf(entry), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      const timed = inFolder('finished', () =>
        newestFirst('finished').map((entry) => ({ ...entry, time: timeOf(entry) })),
      );
      const lastSavedFirst = timed.sort((a, b) => b.time - a.time);
      return firstOf(opened(lastSavedFirst), ({ isFinished }) => isFinished);
    },

    find(id) {
      const entries = newestFirst('finished', 'unfinished');
      const exact = entries.filter((entry) => idOf(entry) === id);
      const matchesPartly = (entry: Entry): boolean =>
        id !== '' && (idOf(entry).startsWith(id) || idOf(entry).endsWith(id));
      const [match, ...others] = exact.length > 0 ? exact : entries.filter(matchesPartly);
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
