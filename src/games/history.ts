import { entryIn } from '../arrays.js';
import { notesAtAGlance } from '../learning/game-notes.js';
import type { Note } from '../learning/notes.js';
import { once } from '../memoise.js';
import { type Tag, tagOf } from '../saves/folders.js';
import { findGame, gameFiles, latestUnfinished, readGame } from '../saves/game-files.js';
import { parseOutline } from '../saves/record-format.js';
import { type GameRecord, playThrough } from '../saves/record.js';
import { type GameSummary, summaryOf } from '../stats/summary.js';
import type { Tell } from '../system/notices.js';
import { readRegularFile } from '../system/read-file.js';

/** The games played so far, the newest first. Nothing is read until it is reached, and no summary holds a layout. */
export interface History {
  /** Those on disk, with this run's in their places. */
  games(tag?: Tag): Iterable<GameSummary>;
  saved(tag?: Tag): Iterable<GameSummary>;
  thisRun(tag?: Tag): GameSummary[];
  latestUnfinished(): GameSummary | undefined;
  /** To open one of these games again. */
  recordOf(id: string): GameRecord;
  /** From every word-list game, the earliest first. Only the latest games tell of slips. */
  notes(): Note[];
  /** Makes a game count at once, though it may not have reached the disk. */
  note(record: GameRecord): void;
  /** For a game that is left unfinished: it may go on in another window, so the disk knows best. */
  forget(id: string): void;
}

/** Slips in games before so many are of no more use, so those games need not be played through. */
const gamesReviewed = 100;

/** Puts this run's games among the saved ones, in place of their copies. */
function* merged(noted: GameSummary[], saved: Iterable<GameSummary>): Iterable<GameSummary> {
  const ids = new Set(noted.map(({ id }) => id));
  const waiting = [...noted];
  for (const game of saved) {
    const newer = waiting.filter(({ id }) => id >= game.id);
    yield* waiting.splice(0, newer.length);
    if (!ids.has(game.id)) yield game;
  }
  yield* waiting;
}

export function createHistory(home: string, tell: Tell): History {
  /** By path. A finished game never changes, so it is read once. */
  const finished = new Map<string, GameSummary>();
  /** By ID: the game being played, and those finished in this run. */
  const noted = new Map<string, { record: GameRecord; summary: () => GameSummary }>();

  function read(path: string): GameSummary | undefined {
    const played = readGame(path, tell);
    const summary = played && summaryOf(played);
    if (summary?.outcome) finished.set(path, summary);
    return summary;
  }

  function* saved(tag?: Tag): Iterable<GameSummary> {
    const seen = new Set<string>();
    for (const { name, path } of gameFiles(home, tell)) {
      if (tag && !name.endsWith(`.${tag}.json`)) continue;
      const game = finished.get(path) ?? read(path);
      if (!game || seen.has(game.id)) continue;
      seen.add(game.id);
      yield game;
    }
  }

  function thisRun(tag?: Tag): GameSummary[] {
    const wanted = [...noted.values()].filter((game) => !tag || tag === tagOf(game.record));
    return wanted.map(({ summary }) => summary()).sort((a, b) => (a.id < b.id ? 1 : -1));
  }

  /** By path. */
  const glanced = new Map<string, Note[]>();

  function glanceAt(path: string): Note[] {
    try {
      return notesAtAGlance(parseOutline(readRegularFile(path)));
    } catch {
      // Read in full, it is either named as damaged or understood after all.
      return [...(read(path)?.notes ?? [])];
    }
  }

  function notes(): Note[] {
    const latest: GameSummary[] = [];
    for (const game of merged(thisRun('list'), saved('list'))) {
      if (latest.push(game) === gamesReviewed) break;
    }
    const before = latest[gamesReviewed - 1]?.id ?? '';
    const older = gameFiles(home, tell, ['finished']).filter(
      ({ name }) => name < before && name.endsWith('.list.json'),
    );
    return [
      ...latest.flatMap((game) => game.notes),
      ...older.flatMap(({ path }) => entryIn(glanced, path, () => glanceAt(path))),
    ].reverse();
  }

  return {
    notes,
    games: (tag) => merged(thisRun(tag), saved(tag)),
    saved,
    thisRun,
    latestUnfinished() {
      const played = latestUnfinished(home, tell);
      return played && summaryOf(played);
    },
    recordOf: (id) => noted.get(id)?.record ?? findGame(home, tell, id).record,
    note(record) {
      noted.set(record.id, {
        record,
        summary: once(() => summaryOf(playThrough(record))),
      });
    },
    forget: (id) => void noted.delete(id),
  };
}
