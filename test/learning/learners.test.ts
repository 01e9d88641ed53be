import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { pairKey } from '../../src/decks/deck.js';
import type { Pair } from '../../src/engine/deal.js';
import type { Action } from '../../src/engine/game.js';
import { seededRandom } from '../../src/engine/random.js';
import { dealGame } from '../../src/games/deal.js';
import { learnersAt, learnersFrom } from '../../src/learning/learners.js';
import { practiceOrder } from '../../src/learning/practice.js';
import { everyListOf } from '../../src/learning/standing.js';
import { listDeck } from '../../src/lists/word-list.js';
import { dayLength, type PlayedGame, playThrough } from '../../src/saves/record.js';
import { summaryOf } from '../../src/stats/summary.js';
import { listGame, noon, recordOf, rulesWith, turning } from '../support/games.js';
import { playAsLearner } from '../support/learners.js';

const list = listDeck(
  '300.csv',
  range(300).map((number) => [`mot ${number}`, `word ${number}`]),
);

function course(seed: string, gap: number) {
  const meetings = new Map<string, number>();
  const history = [] as PlayedGame[];
  const random = seededRandom(seed);
  const rules = rulesWith({ players: 'Ann' });
  for (const game of range(30)) {
    const now = noon + game * gap;
    const practice = practiceOrder(
      learnersAt(
        rules,
        learnersFrom(
          history.flatMap((played) => summaryOf(played).lessons),
          [],
        ),
      ),
      now,
    );
    const record = dealGame(
      { rules, deck: list },
      { now, entropy: () => `${seed}${game}`, practice },
    );
    history.unshift(
      playThrough(
        recordOf(record.setup, playAsLearner(record.setup, meetings, random), {
          startedAt: now,
          deck: record.deck,
        }),
      ),
    );
  }
  const games = history
    .toReversed()
    .map((played) =>
      summaryOf(played).lessons[0]!.meetings.map(({ pair, how }) => ({ key: pairKey(pair), how })),
    );
  return { games, isLearnt: (key: string) => meetings.get(key)! >= 3 };
}

describe.each([
  ['in one day', 60_000],
  ['one a day', dayLength],
])('thirty games %s', (_, gap) => {
  test.each(['a', 'b', 'c'])(
    'teach a slow learner 45 words, and bring each slip back within five (seed %s)',
    (seed) => {
      const { games, isLearnt } = course(seed, gap);
      const met = (count: number) => [
        ...new Set(
          games
            .slice(0, count)
            .flat()
            .map(({ key }) => key),
        ),
      ];

      expect(met(30).filter(isLearnt).length).toBeGreaterThanOrEqual(45);
      expect(met(20).filter(isLearnt).length / met(20).length).toBeGreaterThanOrEqual(0.8);
      games.slice(0, -5).forEach((words, game) => {
        const later = games
          .slice(game + 1, game + 6)
          .flat()
          .map(({ key }) => key);
        expect(later).toEqual(
          expect.arrayContaining(
            words.filter(({ how }) => how === 'slipped').map(({ key }) => key),
          ),
        );
      });
    },
  );
});

const two = [
  ['un', 'one'],
  ['deux', 'two'],
] as const;
const clean = turning(0, 1, 2, 3);
const slippingOnUn = turning(0, 2, 1, 3, 0, 1, 2, 3);

/** Games given oldest first, as a player, what they did, and on which day. */
function learnersAfter(...games: (readonly [string, Action[], number?])[]) {
  const played = games.map(([players, actions, day = 0]) =>
    playThrough(listGame(two, { players }, actions, { startedAt: noon + day * dayLength })),
  );
  return learnersFrom(
    played.toReversed().flatMap((played) => summaryOf(played).lessons),
    [],
  );
}
const thrice = (name: string) => range(3).map(() => [name, clean] as const);

test('the latest games decide: two clean plays in three games make a word practised, and a slip undoes that', () => {
  const counts = (...games: Parameters<typeof learnersAfter>) =>
    everyListOf(learnersAfter(...games).get('ann')!, [])[0]!.counts;
  expect(counts(['Ann', clean], ['Ann', clean])).toMatchObject({
    practised: 0,
    learning: 2,
    new: 8,
  });
  expect(counts(['Ann', slippingOnUn], ['Ann', clean], ['Ann', clean])).toMatchObject({
    practised: 2,
    confirmed: 0,
  });
  expect(counts(...thrice('Ann'), ['Ann', slippingOnUn])).toMatchObject({ practised: 1 });
});

test("one person's clean games leave another's practice, however many they are", () => {
  const learners = learnersAfter(
    ['Zoe\u0301', slippingOnUn],
    ...range(100).flatMap(() => thrice('Ben')),
    ['zoé', clean],
  );
  expect([...learners.values()].flatMap((learner) => everyListOf(learner, []))).toMatchObject([
    { counts: { practised: 0 } },
    { player: 'Ben', counts: { practised: 2 } },
  ]);
});

test('a practised word comes back after growing gaps of days', () => {
  const entries = [
    ...list.pick(20, seededRandom('')),
    two[0].map((text) => ({ text })) as unknown as Pair,
  ].map((pair) => ({ pair }));
  const comesBackOn = (...games: Parameters<typeof learnersAfter>) =>
    range(40).find(
      (day) =>
        practiceOrder([learnersAfter(...games).get('ann')], noon + day * dayLength)(
          entries,
          8,
        )[0] === entries.at(-1),
    );
  expect(comesBackOn(...thrice('Ann'))).toBe(3);
  expect(comesBackOn(...thrice('Ann'), ['Ann', clean, 1])).toBe(3);
  expect(comesBackOn(...thrice('Ann'), ['Ann', clean, 3])).toBe(11);
  expect(comesBackOn(...thrice('Ann'), ['Ann', clean, 3], ['Ann', clean, 11])).toBe(30);
});

test('a word that was pointed to is not played cleanly', () => {
  const helped = listGame(
    two,
    { seats: [{ name: 'Mia', assisted: true }] },
    turning(0, 2, 1, 0, 3, 2),
  );
  expect(summaryOf(playThrough(helped)).lessons[0]!.meetings.map(({ how }) => how)).toEqual([
    'watched',
    'watched',
  ]);
});
