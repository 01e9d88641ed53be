import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { statsJson } from '../../src/cli/commands/stats.js';
import type { Action } from '../../src/engine/game.js';
import { botSeat } from '../../src/engine/seats.js';
import { sizeLabel } from '../../src/engine/size.js';
import { dailySections } from '../../src/messages/daily.js';
import { sectionLines, spansOf } from '../../src/messages/sections.js';
import { type GameRecord, playThrough } from '../../src/saves/record.js';
import { beatenBest, nextStep } from '../../src/stats/advance.js';
import { dailyProgress, firstAttempts, sinceLastGap } from '../../src/stats/daily.js';
import { statsOf } from '../../src/stats/stats.js';
import { summaryOf } from '../../src/stats/summary.js';
import { utcDate } from '../../src/system/dates.js';
import { dealt, english, listGame, noon, recordOf, turning } from '../support/games.js';
import { annsNote, annsNotebook } from '../support/learners.js';

const day = 86_400_000;
const perfect = turning(0, 3, 1, 2);
const withSlip = turning(0, 1, 2, 0, 0, 3, 1, 2);
const begun = turning(0);
let games = 0;

function game(players: string, actions = perfect, changes: Partial<GameRecord> = {}) {
  return recordOf(dealt('1 2 / 2 1', { players }), actions, {
    startedAt: noon + games++,
    ...changes,
  });
}

function daily(daysAgo: number, actions = perfect) {
  const startedAt = noon - daysAgo * day + games++;
  return game('Ann', actions, { startedAt, deal: { kind: 'daily', seed: utcDate(startedAt) } });
}

const summary = (record: GameRecord) => summaryOf(playThrough(record));
const duel = (players: string) => recordOf(dealt('1 1', { players }), turning(0, 1));

const played = (...records: GameRecord[]) =>
  records.toSorted((a, b) => b.startedAt - a.startedAt).map(summary);
const statsWith = (...records: GameRecord[]) => statsJson(statsOf(played(...records), noon));

test('counts games, wins, draws and recall from the records', () => {
  const stats = statsWith(
    game('Ann,Ben'),
    game('Ann,Ben,Cy', turning(0, 1, 0, 3, 2, 1)),
    game('Ann', withSlip),
    game('Ann', begun),
  );
  expect(stats).toMatchObject({ games: 3, unfinished: 1, recall: [1, 1 / 2] });
  expect(stats.players.find(({ name }) => name === 'Ben')).toEqual({
    name: 'Ben',
    games: 2,
    wins: 0,
    draws: 2,
  });
  expect(stats.recent.map(({ outcome }) => outcome?.kind)).toEqual([
    undefined,
    'cleared',
    'draw',
    'draw',
  ]);
});

test('a win goes to its winner', () => {
  const start = dealt('1 1 2 2 3 3');
  const { players } = statsWith(recordOf({ ...start, firstSeat: 1 }, turning(0, 1, 2, 3, 4, 5)));
  expect(players.map(({ name, wins }) => [name, wins])).toEqual([
    ['Ben', 1],
    ['Ann', 0],
  ]);
});

test('a chosen seed, a computer and a repeated daily deal set no best', () => {
  const chosen = game('Ann', perfect, { deal: { kind: 'chosen', seed: 'x' } });
  const { bests } = statsWith(chosen, game('bot:hard'), daily(0, withSlip), daily(0));
  expect(bests).toMatchObject([{ mode: 'classic', size: '2x2', games: 1, tries: 4, seconds: 12 }]);
});

test.each([
  [3, () => [daily(2), daily(1), daily(0)]],
  [2, () => [daily(4), daily(2), daily(1)]],
  [0, () => [daily(2)]],
  [1, () => [daily(2), daily(1, begun), daily(1), daily(0)]],
])('the daily streak is %i', (streak, records) => {
  expect(statsWith(...records()).dailyStreak).toBe(streak);
});

const words = (actions: Action[]) =>
  listGame(
    [
      ['un', 'one'],
      ['deux', 'two'],
    ],
    { size: { rows: 2, columns: 2 } },
    actions,
    { startedAt: noon + games++ },
  );

test('a best is the fewest tries and the shortest time, and help sets none', () => {
  const helped = recordOf(
    dealt('1 2 / 2 1', { seats: [{ name: 'Ann', assisted: true }] }),
    perfect,
    { elapsed: 6000 },
  );
  const together = recordOf(dealt('1 2 / 2 1', { together: true }), perfect, {
    startedAt: noon - 1,
  });
  expect(
    statsWith(game('Ann', withSlip), game('Ann'), game('Ann', withSlip), helped, together),
  ).toMatchObject({ players: [], bests: [{ games: 3, tries: 2, seconds: 6 }] });
});

test('on the screen bests are by person, and words have their own', () => {
  const stats = statsOf(
    played(game('Ann', withSlip), words(turning(0, 1, 2, 3)), game('Ben')),
    noon,
  );
  expect(
    stats.people.map(({ bests }) => bests.map(({ deck, tries }) => [deck?.name, tries])),
  ).toEqual([
    [[undefined, 2]],
    [
      [undefined, 4],
      ['words.csv', 2],
    ],
  ]);
});

test("a new best has to beat that person's earlier games", () => {
  const beaten = (...records: GameRecord[]) =>
    beatenBest(summary(records.at(-1)!), records.map(summary).reverse(), () => true);
  expect(beaten(game('Ann', withSlip), game('Ben'), game('Ann'))).toBe(4);
  expect(beaten(game('Ann'), game('Ann', withSlip), game('Ann'))).toBeUndefined();
  expect(beaten(game('Ann'))).toBeUndefined();
});

test('a harder computer is offered after a win, and not after a loss', () => {
  const offered = (players: string) => nextStep(summary(duel(players)), [], 72);
  expect(['Ann,bot:easy', 'bot:easy,Ann', 'Ann,bot:master'].map(offered)).toEqual([
    { level: 'medium' },
    undefined,
    undefined,
  ]);
});

test('the daily deal has a best streak, a calendar and a spread', () => {
  const stats = statsOf(played(daily(9), daily(8, withSlip), daily(7), daily(1), daily(0)), noon);
  expect(statsJson(stats)).toMatchObject({ dailyStreak: 2, bestDailyStreak: 3 });
  expect(sectionLines(dailySections(stats.daily, english)).slice(1)).toEqual([
    'Daily streak: 2 days. Best: 3 days.',
    'Tries each day since 15 Dec 2025:',
    '  Mon  Tue  Wed  Thu  Fri  Sat  Sun',
    ...range(3).map(() => '    ·'.repeat(7)),
    '    ·    2    4    2    ·    ·    ·',
    '    ·    ·    2    2',
    '',
    'Daily deals by their tries',
    '    2 ████ 4',
    '    4 █ 1',
  ]);
});

test('a larger board is offered after no slips, where the deck can fill it', () => {
  const offered = (actions: Action[], capacity: number) =>
    nextStep(summary(game('Ann', actions)), [], capacity);
  expect([offered(perfect, 3), offered(perfect, 2), offered(withSlip, 3)]).toEqual([
    { size: { rows: 2, columns: 3 } },
    undefined,
    undefined,
  ]);
});

test('what this person has already mastered is not offered', () => {
  const beaten = ['Ann,bot:medium', 'Ben,bot:hard', 'bot:hard,Ann'].map((players) =>
    summary(duel(players)),
  );
  expect(nextStep(summary(duel('Ann,bot:easy')), beaten, 72)).toEqual({ level: 'hard' });

  const larger = recordOf(dealt('1 1 2 / 2 3 3', { players: 'Ann' }), turning(0, 1, 2, 3, 4, 5));
  expect(nextStep(summary(game('Ann')), [summary(larger)], 72)).toEqual({
    size: { rows: 3, columns: 4 },
  });
});

test('games against one computer are counted by its level', () => {
  const records = ['Ann,bot:easy', 'Ann,bot:easy', 'bot:hard,Ann', 'Ann,Ben,bot:easy'].map(duel);
  const [ann] = statsOf(records.map(summary), noon).people;
  expect(Object.fromEntries(ann!.duels)).toEqual({
    easy: { won: 2, drawn: 0, lost: 0 },
    hard: { won: 0, drawn: 0, lost: 1 },
  });
});

test('a day without a slip is marked as good even over par, and no day as bad', () => {
  const days = new Map([
    ['2026-01-14', { tries: 13, isFlawless: true }],
    ['2026-01-15', { tries: 19, isFlawless: false }],
  ]);
  const [section] = dailySections({ today: '2026-01-15', streak: 2, bestStreak: 2, days }, english);
  expect(
    spansOf(section!.lines.at(-1)!)
      .slice(-2)
      .map(({ tone }) => tone),
  ).toEqual(['good', undefined]);
});

test('nothing harder is offered to a player who had help', () => {
  const helped = { name: 'Mia', assisted: true } as const;
  for (const seats of [[helped], [helped, botSeat('easy')]]) {
    expect(
      nextStep(summary(recordOf(dealt('1 1', { seats }), turning(0, 1))), [], 72),
    ).toBeUndefined();
  }
});

test('a person has their own games, wins and draws, and an opposing computer no page', () => {
  const { people } = statsOf(
    played(
      recordOf({ ...dealt('1 1', { players: 'bot:easy,Ann' }), firstSeat: 1 }, turning(0, 1)),
      game('Cy,Ann,bot:easy', turning(0, 1, 0, 3, 2, 1)),
      game('Ann', begun),
      game('bot:hard'),
      daily(-1),
    ),
    noon,
  );
  const rows = people.map(
    ({ seat, games, unfinished, contests, wins, draws, hasPage, hasPlayedDaily }) =>
      [seat.name, games, unfinished, contests, wins, draws, hasPage, hasPlayedDaily].join(' '),
  );
  expect(rows).toEqual([
    'Ann 3 1 2 1 1 true true',
    'bot:hard 1 0 0 0 0 true false',
    'Cy 1 0 1 0 0 true false',
    'bot:easy 0 0 2 0 1 false false',
  ]);
});

test('ten games are listed, and the recall of the latest thirty is charted', () => {
  const stats = statsOf(
    played(game('Ann', turning(0, 1, 3, 0, 1, 2)), ...range(30).map(() => game('Ann', withSlip))),
    noon,
  );
  expect([stats.recent.length, new Set(stats.recall).size, stats.recall.length]).toEqual([
    10, 1, 30,
  ]);
});

test('a draw against a computer is counted, and an unfinished game or one together is not', () => {
  const together = recordOf(
    dealt('1 1', { players: 'Ann,bot:easy', together: true }),
    turning(0, 1),
  );
  const records = [
    game('Ann,bot:easy'),
    game('Ann,bot:easy', begun),
    together,
    game('bot:easy,bot:hard'),
    game('Ann,Ben'),
  ];
  const { people } = statsOf(played(...records), noon);
  expect(people.flatMap(({ duels }) => [...duels])).toEqual([
    ['easy', { won: 0, drawn: 1, lost: 0 }],
  ]);
});

describe('bests', () => {
  const wide = (changes: Partial<GameRecord> = {}) =>
    recordOf(dealt('1 1 2 2 3 3', { players: 'Ann' }), turning(0, 1, 2, 3, 4, 5), changes);
  const solitaire = recordOf(dealt('1 2 / 2 1', { players: 'Ann', mode: 'solitaire' }), perfect);
  const bestsOf = (...records: GameRecord[]) =>
    statsOf(played(...records), noon).people[0]!.bests.map(({ mode, size, deck }) =>
      [mode, sizeLabel(size), deck?.name].join(' ').trim(),
    );

  test('go from the smallest board up, and an unfinished game sets none', () => {
    const records = [wide(), solitaire, game('Ann'), words(turning(0, 1, 2, 3))];
    const order = ['classic 2x2', 'classic 2x2 words.csv', 'solitaire 2x2', 'classic 1x6'];
    expect([
      bestsOf(...records),
      bestsOf(...records.map((one, index) => ({ ...one, startedAt: -index }))),
    ]).toEqual([order, order]);
    expect(bestsOf(game('Ann', begun))).toEqual([]);
  });

  test('are apart for sums, and for a list whose words match themselves', () => {
    const sums = {
      ...words(turning(0, 1, 2, 3)),
      deck: { name: 'sums', source: 'built-in' },
    } as const;
    const bare = wide({ deck: { name: 'bare.txt', source: 'file' } });
    expect(bestsOf(sums, bare)).toEqual(['classic 2x2 sums', 'classic 1x6 bare.txt']);
  });

  test('are beaten only by a game that counts, on the same board, and the fewest tries are told', () => {
    const latest = summary(game('Ann'));
    const slower = summary(game('Ann', turning(0, 1, 0, 3, 1, 2)));
    const history = [
      latest,
      slower,
      summary(game('Ann', withSlip)),
      summary(wide({ id: 'wide' })),
      summary(solitaire),
      summary(game('Ann', begun)),
    ];
    expect(beatenBest(latest, history, () => true)).toBe(3);
    expect(beatenBest(latest, history, (other) => other !== slower)).toBe(4);
    expect(beatenBest(latest, history, (other) => other !== latest)).toBeUndefined();
    expect(beatenBest(history.at(-1)!, history, () => true)).toBeUndefined();
  });

  test("a larger board that was another's, or had a slip or other cards, is still offered", () => {
    const others = [
      { ...summary(wide()), isFlawless: false },
      summary(wide({ deck: { name: 'food', source: 'built-in' } })),
      summary(recordOf(dealt('1 1 2 2 3 3', { players: 'Ben' }), turning(0, 1, 2, 3, 4, 5))),
    ];
    expect(nextStep(summary(game('Ann')), others, 72)).toEqual({ size: { rows: 2, columns: 3 } });
  });
});

describe('the daily deal', () => {
  test("today's attempt is found without reading earlier days", () => {
    const [first, second] = played(daily(0, begun), daily(0)).reverse();
    function* games() {
      yield* [second!, first!, summary(game('Ann')), summary(daily(1))];
      expect.unreachable();
    }
    expect([...firstAttempts(games(), utcDate(noon))]).toEqual([[utcDate(noon), first]]);
  });

  test('a streak is read back only as far as a day that was missed', () => {
    const since = (...daysAgo: number[]) =>
      [...sinceLastGap(played(...daysAgo.map((days) => daily(days))), noon)].length;
    expect([since(1, 2, 2, 3, 5), since(2, 3)]).toEqual([4, 0]);
  });

  test('the attempt that was begun first counts, in whatever order the files come', () => {
    const [first, second] = [daily(0), daily(0)].map(summary);
    expect(firstAttempts([first!, second!]).get(utcDate(noon))).toBe(first);
  });

  test('attempts in any order give the same streak', () => {
    const attempts = firstAttempts([1, 0, 2].map((days) => summary(daily(days))));
    expect(dailyProgress(attempts, noon).streak).toBe(3);
  });
});

test.each([
  [4, 50, { size: { rows: 2, columns: 3 } }],
  [5, 50, undefined],
  [4, 2, undefined],
])(
  "a children's game of two pairs in %i tries, from a deck of %i, leads on to %j",
  (tries, capacity, step) => {
    const misses = range(tries - 2).flatMap(() => [0, 1]);
    const record = recordOf(
      dealt('1 2 / 2 1', { forChildren: true }),
      turning(...misses, 0, 3, 1, 2),
    );
    expect(nextStep(summaryOf(playThrough(record)), [], capacity)).toEqual(step);
  },
);

test('someone who has only been quizzed has a page, and someone who was only shown words has none', () => {
  const peopleAfter = (says: 'recalled' | 'shown') => {
    const note = annsNote(says, ['un', 'one']);
    return statsOf([], noon, [annsNotebook([note])!]).people;
  };
  expect(peopleAfter('recalled')).toMatchObject([
    {
      seat: { name: 'Ann' },
      hasPage: true,
      lists: [{ name: 'a.csv' }],
      quizzes: { days: 1, streak: 1 },
    },
  ]);
  expect(peopleAfter('shown')).toEqual([]);
});
