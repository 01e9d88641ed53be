import { existsSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { errorCode, isProblem, Problem } from '../problem.js';
import type { Tell } from '../system/notices.js';
import { failedOn, fileProblem, readRegularFile } from '../system/read-file.js';
import { quoted } from '../text/safe-text.js';
import { type GameFolder, namesIn, recordPath } from './folders.js';
import { parseRecord } from './record-format.js';
import type { PlayedGame } from './record.js';
import { refusalOf } from './schemas.js';

// Reads saved games. A file that cannot be used is reported, left in place and passed over.

export function readRecordFile(path: string, read = readRegularFile): PlayedGame {
  const parsed = parseRecord(read(path).toString('utf8'));
  if ('cause' in parsed) throw refusalOf(path, parsed);
  return parsed;
}

export function readGame(path: string, tell: Tell): PlayedGame | undefined {
  try {
    return readRecordFile(path);
  } catch (error) {
    if (!isProblem(error)) throw error;
    // A file that has gone was finished in another window a moment ago.
    if (errorCode(error.cause) !== 'ENOENT') tell(error);
    return undefined;
  }
}

/** A folder that cannot be read is reported, and counts as empty. */
function inFolder<T>(folder: string, tell: Tell, list: () => T[]): T[] {
  try {
    return list();
  } catch (error) {
    tell(failedOn(folder, error));
    return [];
  }
}

/** The newest first. A game's finished file comes before a leftover unfinished one. */
export function gameFiles(
  home: string,
  tell: Tell,
  folders: readonly GameFolder[] = ['finished', 'unfinished'],
): { name: string; path: string }[] {
  const files = folders.flatMap((kind) => {
    const folder = join(home, kind);
    const names = inFolder(folder, tell, () => namesIn(folder));
    return names.map((name) => ({ name, path: folder + sep + name }));
  });
  return files
    .filter(({ name }) => name.endsWith('.json'))
    .sort((a, b) => Number(a.name < b.name) - Number(a.name > b.name));
}

/** Files are opened only as they are reached. */
function firstGame(
  files: readonly { path: string }[],
  tell: Tell,
  isWanted: (played: PlayedGame) => boolean,
): PlayedGame | undefined {
  for (const { path } of files) {
    const played = readGame(path, tell);
    if (played && isWanted(played)) return played;
  }
  return undefined;
}

export function latestUnfinished(home: string, tell: Tell): PlayedGame | undefined {
  const canResume = ({ record, isFinished }: PlayedGame): boolean =>
    !isFinished && !existsSync(recordPath(home, 'finished', record));
  return firstGame(gameFiles(home, tell, ['unfinished']), tell, canResume);
}

/** The one that ended last, whenever it began. */
export function latestFinished(home: string, tell: Tell): PlayedGame | undefined {
  const timeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const timed = inFolder(join(home, 'finished'), tell, () =>
    gameFiles(home, tell, ['finished']).map(({ path }) => ({ path, time: timeOf(path) })),
  );
  const lastSavedFirst = timed.sort((a, b) => b.time - a.time);
  return firstGame(lastSavedFirst, tell, ({ isFinished }) => isFinished);
}

const extensions = /\..*/;

/** The game whose ID is, starts with or ends with this text. */
export function findGame(home: string, tell: Tell, text: string): PlayedGame {
  const games = gameFiles(home, tell).map(({ name, path }) => ({
    path,
    id: name.replace(extensions, ''),
  }));
  const exact = games.filter(({ id }) => id === text);
  const partly = games.filter(
    ({ id }) => text !== '' && (id.startsWith(text) || id.endsWith(text)),
  );
  const [match, ...others] = exact.length > 0 ? exact : partly;
  if (!match) {
    throw fileProblem(
      `There is no saved game ${quoted(text)}. "memory stats" lists IDs.`,
      home,
      'gone',
    );
  }
  if (others.some(({ id }) => id !== match.id)) {
    throw new Problem('usage', `Several games match ${quoted(text)}. Give more of the ID.`);
  }
  return readRecordFile(match.path);
}
