import { readFileSync, symlinkSync, truncateSync, utimesSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createHistory } from '../../src/games/history.js';
import { Problem } from '../../src/problem.js';
import { dataFolder, namesIn } from '../../src/saves/folders.js';
import {
  findGame,
  latestFinished,
  latestUnfinished,
  readGame,
} from '../../src/saves/game-files.js';
import { formatRecord } from '../../src/saves/record-format.js';
import { type GameRecord, recordId } from '../../src/saves/record.js';
import { dayLength, localDate, utcDate } from '../../src/system/dates.js';
import { dealt, listGame, noon, recordOf, turning } from '../support/games.js';
import { newHome, saveIn, writeIn } from '../support/home.js';
import { needs } from '../support/runs.js';

const whole = turning(0, 1);
const begun = turning(0);
const game = (id: string, actions = whole, changes: Partial<GameRecord> = {}) =>
  recordOf(dealt('1 1'), actions, { id, ...changes });
const idsOf = (games: Iterable<{ id: string }>) => [...games].map(({ id }) => id).join(' ');

function homeWith(...records: GameRecord[]) {
  const home = newHome();
  const told: string[] = [];
  const paths = records.map((record) => saveIn(home, record));
  const tell = (notice: string | Problem) => void told.push((notice as Problem).message);
  return { home, paths, told, tell, history: createHistory(home, tell) };
}

test('games come newest first, finished or not, and other files are ignored', () => {
  const { home, told, history } = homeWith(
    game('a'),
    game('d', begun),
    game('c'),
    game('b', begun),
  );
  writeIn(home, 'finished/e.json.tmp-1', 'left by a kill');
  expect([idsOf(history.saved()), told]).toEqual(['d c b a', []]);
});

test('IDs sort by time, whatever follows it', () => {
  expect(recordId(35, 'zzzzzzzz')).toBe('0000000z-zzzz');
  expect(recordId(35, 'z') < recordId(36, 'a')).toBe(true);
});

test('daily games and games of words are found by their files alone', () => {
  const daily = game('b', whole, { deal: { kind: 'daily', seed: '2026-01-15' } });
  const { home, paths, tell, history } = homeWith(
    game('a'),
    daily,
    listGame([['un', 'one']], {}, [], { id: 'c' }),
  );
  expect(paths.map((path) => basename(path))).toEqual(['a.json', 'b.daily.json', 'c.list.json']);
  expect([idsOf(history.saved('daily')), idsOf(history.saved('list'))]).toEqual(['b', 'c']);
  expect(findGame(home, tell, 'b').record.id).toBe('b');
});

test('a finished game is read once in a run, and an unfinished one every time', () => {
  const { history } = homeWith(game('a'), game('b', begun));
  const [first, second] = [1, 2].map(() => [...history.saved()]);
  expect(first!.map((one, index) => one === second![index])).toEqual([false, true]);
});

test('a game killed between its two files counts once, and cannot be resumed', () => {
  const { home, tell, history } = homeWith(game('a'), game('a', begun));
  expect([...history.saved()].map(({ outcome }) => outcome?.kind)).toEqual(['win']);
  expect([latestUnfinished(home, tell), findGame(home, tell, 'a').isFinished]).toEqual([
    undefined,
    true,
  ]);
});

test('a game that another window has just finished is passed over in silence', () => {
  expect(readGame(join(newHome(), 'gone.json'), expect.unreachable)).toBeUndefined();
});

test('the game to replay is the one that was finished last, whenever it began', () => {
  const { home, paths, tell } = homeWith(game('a'), game('b'), game('c'));
  [2, 3, 1].forEach((time, index) => utimesSync(paths[index]!, time, time));
  writeIn(home, 'finished/misplaced.json', formatRecord(game('d', begun)));
  expect(latestFinished(home, tell)?.record.id).toBe('b');
});

test.each([
  ['ab-1', 'ab-1'],
  ['cd', 'cd-2'],
  ['-2', 'cd-2'],
  ['ab', 'Several games match "ab"'],
  ['-1', 'ab-1'],
  ['b-', 'no saved game "b-"'],
  ['', 'no saved game ""'],
])('the ID %j finds: %s', (given, found) => {
  const { home, tell } = homeWith(game('ab-1'), game('ab-11'), game('cd-2'));
  if (found.includes(' ')) expect(() => findGame(home, tell, given)).toThrow(found);
  else expect(findGame(home, tell, given).record.id).toBe(found);
});

test('a bad file is named, left in place, and stops nothing else', () => {
  const home = newHome();
  const good = game('a', begun);
  saveIn(home, good);
  const text = formatRecord(game('a', begun));
  const bad = [
    text.slice(0, 99),
    text.replace('Ann', 'Eve'),
    text.replace('"version":4', '"version":9'),
    text,
  ].map((contents, index) => writeIn(home, `unfinished/zz${index}.json`, contents));
  truncateSync(bad[3]!, 20_000_001);
  const told: string[] = [];
  expect(
    latestUnfinished(home, (notice) => told.push((notice as Problem).message))?.record,
  ).toEqual(good);
  expect(told.reverse()).toEqual(
    ['cut short', 'edited', 'newer version', 'larger than 20 MB'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
  bad.forEach((path, index) => expect(told[index]).toContain(path));
  expect(readFileSync(bad[0]!, 'utf8')).toBe(text.slice(0, 99));
});

test('finding the game to resume opens no finished game', () => {
  const home = newHome();
  writeIn(home, 'finished/zz.json', 'would be reported if it were read');
  expect(latestUnfinished(home, expect.unreachable)).toBeUndefined();
});

test('a folder of games that cannot be read is named', () => {
  needs('links');
  const home = newHome();
  const told = [] as string[];
  symlinkSync('finished', join(home, 'finished'));
  expect(latestFinished(home, (notice) => told.push((notice as Problem).message))).toBeUndefined();
  expect(told).toEqual([expect.stringContaining(`Cannot use ${join(home, 'finished')}:`)]);
});

test("games are kept in MEMORY_HOME, or else in the system's folder for data", async () => {
  expect(await dataFolder({ MEMORY_HOME: 'saves' })).toBe(resolve('saves'));
  expect(await dataFolder({})).toMatch(/memory-tui(.Data)?$/);
});

test("a game's date is the player's own", () => {
  vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValueOnce(-13 * 60);
  expect(localDate(noon)).toBe('2026-01-16');
  vi.restoreAllMocks();
});

test('a folder that is missing, or has a file in its place, holds nothing', () => {
  const file = writeIn(newHome(), 'finished', '');
  expect([namesIn(file), namesIn(`${file}-gone`)]).toEqual([[], []]);
});

test('a day after any time is the next date', () => {
  const times = ['2026-01-15T00:00:00Z', '2026-01-15T23:59:59Z'].map(Date.parse);
  expect(times.map((time) => utcDate(time + dayLength))).toEqual(['2026-01-16', '2026-01-16']);
});
