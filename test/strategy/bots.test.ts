import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { type Game, newGame } from '../../src/engine/game.js';
import { type BotLevel, botLevels, botSeat } from '../../src/engine/seats.js';
import { faceDownPlaces, sightingsOf, viewOf } from '../../src/engine/view.js';
import { chooseCard } from '../../src/strategy/bots.js';
import { remembered } from '../../src/strategy/forgetting.js';
import { botRandomFor, knowledgeOf } from '../../src/strategy/knowledge.js';
import { simulate } from '../../src/strategy/simulation.js';
import {
  anyPosition,
  anySize,
  dealt,
  flip,
  play,
  rulesWith,
  seeded,
  turning,
  withUnseenMoved,
} from '../support/games.js';

const random = (seed = '') => botRandomFor({ kind: 'chosen', seed });
const choice = (level: BotLevel, game: Game, seed = '') =>
  chooseCard(level, knowledgeOf(game), random(seed));

test('every level picks a face-down card, and the same one however the unseen cards lie', () => {
  fc.assert(
    fc.property(
      anyPosition,
      fc.constantFrom(...botLevels),
      fc.string(),
      ({ game, actions }, level, seed) => {
        fc.pre(game.phase.kind === 'choosing');
        const place = choice(level, game, seed);
        expect(faceDownPlaces(viewOf(game))).toContain(place);
        expect(choice(level, play(withUnseenMoved(game), ...actions), seed)).toBe(place);
      },
    ),
    { numRuns: 300 },
  );
});

test('hard takes a pair that it knows, and the twin of a card that it turns', () => {
  const start = dealt('1 2 3 1 / 2 3 4 4');
  expect([0, 3]).toContain(choice('hard', play(start, ...turning(0, 1, 2, 3))));
  expect(choice('hard', play(start, ...turning(0, 1), flip(4)))).toBe(1);
});

test('forgetful players lose older cards first, and misplace some by one', () => {
  const game = play(dealt('1 2 3 4 5 6 / 1 2 3 4 5 6'), ...turning(0, 1, 2, 3, 4, 5));
  const memories = range(1000).flatMap((seed) =>
    remembered(knowledgeOf(game), { halfLife: 3, offByOne: 0.2 }, random(`${seed}`)),
  );
  const timesRecalled = (pair: number) => memories.filter((memory) => memory.pair === pair).length;
  expect(timesRecalled(5)).toBeGreaterThan(2 * timesRecalled(0));
  const errors = memories.map(({ pair, place }) =>
    Math.abs(place - sightingsOf(game)[pair]!.place),
  );
  expect(new Set(errors)).toEqual(new Set([0, 1, 6]));
});

test('no game stalls, with any mix of seats on any board', () => {
  const anySeats = fc.array(fc.constantFrom(...botLevels).map(botSeat), {
    minLength: 1,
    maxLength: 8,
  });
  fc.assert(
    fc.property(anySeats, anySize(), fc.boolean(), (seats, size, goAgain) => {
      const { players } = simulate(rulesWith({ seats, size, goAgain }), 1, 'stall');
      expect(players.reduce((pairs, { meanPairs }) => pairs + meanPairs, 0)).toBe(
        (size.rows * size.columns) / 2,
      );
    }),
    { numRuns: 40 },
  );
});

test('alone, master plays as hard does, at par', () => {
  const [hard, master] = ['bot:hard', 'bot:master'].map((players) =>
    simulate(rulesWith({ players }), 3000, 'par'),
  );
  expect(master!.meanTries).toBe(hard!.meanTries);
  expect(hard!.meanTries).toBeCloseTo(12.393, 1);
});

test('easy needs more than twice par', () => {
  expect(simulate(rulesWith({ players: 'bot:easy' }), 200, 'easy').meanTries).toBeGreaterThan(25);
});

describe.each([
  { goAgain: false, wins: 0.3298, losses: 0.212 },
  { goAgain: true, wins: 0.5254, losses: 0.3736 },
])('with goAgain $goAgain', ({ goAgain, wins, losses }) => {
  const shares = (players: string, games: number) =>
    simulate(rulesWith({ players, goAgain }), games, 'ladder').players.map(
      (player) => player.wins / games,
    );

  test.each(['bot:medium,bot:easy', 'bot:hard,bot:medium', 'bot:master,bot:hard'])(
    'the first of %s wins 55% of the decided games',
    (players) => {
      const [better = 0, worse = 0] = shares(players, 2000);
      expect(better / (better + worse)).toBeGreaterThan(0.55);
    },
  );

  test('master beats hard as often as the exact values say', () => {
    const [master = 0, hard = 0] = shares('bot:master,bot:hard', 10_000);
    // Three standard errors.
    expect(Math.abs(master - wins)).toBeLessThan(0.015);
    expect(Math.abs(hard - losses)).toBeLessThan(0.015);
  });
});

test('a larger board gives a forgetful player a longer memory', () => {
  const shareKept = (side: number) => {
    const view = {
      ...viewOf(newGame(seeded('', { size: { rows: side, columns: side } }).start)),
      tries: 4,
    };
    const kept = range(500).flatMap((seed) =>
      remembered(
        { view, sightings: [{ place: 0, pair: 0, flip: 1 }] },
        { halfLife: 2, offByOne: 0 },
        random(`${seed}`),
      ),
    );
    return kept.length / 500;
  };
  expect([shareKept(4), shareKept(8)]).toEqual([
    expect.closeTo(1 / 16, 1),
    expect.closeTo(1 / 2, 1),
  ]);
});
