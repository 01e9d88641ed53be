import { describe, expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { deckCalled } from '../../src/decks/built-in.js';
import { lookAlikesAmong } from '../../src/decks/deck.js';
import { pairsOf } from '../../src/engine/deal.js';
import { botSeat } from '../../src/engine/seats.js';
import { dailyPlan } from '../../src/games/daily-deal.js';
import { dealGame } from '../../src/games/deal.js';
import { type Plan, planAfter, sizeFor } from '../../src/games/plan.js';
import { listDeck } from '../../src/lists/word-list.js';
import { dealt, noon, recordOf, rulesWith, seeded } from '../support/games.js';
import { testHost } from '../support/home.js';

const numbers = deckCalled('numbers');
const twoWords = listDeck('words.csv', [
  ['un', 'one'],
  ['deux', 'two'],
]);
const small = { rows: 2, columns: 2 };

function deal(plan: Plan) {
  let used = 0;
  const record = dealGame(plan, { now: noon, entropy: () => `seed ${used++}` });
  return { ...record, seedsUsed: used };
}

test('a new game has nothing played, and says where its cards came from', () => {
  expect(deal({ rules: rulesWith({ size: small }), deck: twoWords })).toMatchObject({
    startedAt: noon,
    deck: { name: 'words.csv', source: 'file', pairs: 2 },
    deal: { kind: 'random' },
    start: { firstSeat: 0 },
    actions: [],
    elapsed: 0,
  });
});

test('the usual reveal follows the words on a list or the sums, and is a fixed time on other cards', () => {
  const revealOf = (plan: Omit<Plan, 'rules'>, reveal: 'auto' | 3) =>
    deal({ rules: rulesWith({ size: small, reveal }), ...plan }).start.rules.reveal;
  expect(revealOf({ deck: twoWords }, 'auto')).toBe('auto');
  expect(revealOf({ deck: deckCalled('sums') }, 'auto')).toBe('auto');
  expect([revealOf({ deck: numbers }, 'auto'), revealOf({ deck: numbers }, 3)]).toEqual([1.5, 3]);
});

describe('pictures that look alike', () => {
  const deck = deckCalled('animals');
  const dealOf = (rows: number, columns: number) => {
    const { start, seedsUsed } = deal({ rules: rulesWith({ size: { rows, columns } }), deck });
    return { alike: lookAlikesAmong(pairsOf(start.cards), deck.lookAlikes!), seedsUsed };
  };

  test('are kept off a board that can do without them', () => {
    const { alike, seedsUsed } = dealOf(4, 8);
    expect(alike).toBe(0);
    expect(seedsUsed).toSatisfy((count: number) => count > 2 && count < 100);
  });

  test('are as few as can be found on a large board', () => {
    const plain = seeded('seed 0', { size: { rows: 8, columns: 8 } }, deck).start.cards;
    expect(dealOf(8, 8).alike).toBeLessThan(lookAlikesAmong(pairsOf(plain), deck.lookAlikes!) - 1);
  });

  test('are not searched for where the whole deck is dealt', () => {
    expect(dealOf(10, 10).seedsUsed).toBe(2);
  });
});

test('a short deck gets a smaller board, or is refused where the size was asked for', () => {
  const plan = { rules: rulesWith(), deck: twoWords };
  expect(deal(plan).start.rules).toEqual(rulesWith({ size: small }));
  expect(deal({ ...plan, deck: numbers }).start.rules).toEqual(rulesWith());
  expect(() => deal({ ...plan, isSizeFixed: true })).toThrow('needs 8 pairs');
  const huge = rulesWith({ size: { rows: 12, columns: 12 } });
  expect(() => deal({ rules: huge, deck: deckCalled('animals'), isSizeFixed: true })).toThrow(
    'needs 72 pairs',
  );
});

test('a size that was asked for may take the near copies that a deck would keep apart', () => {
  const deck = { ...twoWords, capacity: 1, crowdedCapacity: 2 };
  const plan = { rules: rulesWith({ size: small }), deck };
  expect([sizeFor(plan), sizeFor({ ...plan, isSizeFixed: true })]).toEqual([
    { rows: 1, columns: 2 },
    small,
  ]);
});

test('the daily deal is for one person without help, in their own mode and at their own pace', async () => {
  const seats = [botSeat('easy'), { name: 'Mia', assisted: true } as const];
  const own = rulesWith({ mode: 'solitaire', size: small, seats, goAgain: true, reveal: 5 });
  const { start, deck, deal: from } = deal(await dailyPlan(testHost().host, own));
  expect(start.rules).toEqual(rulesWith({ mode: 'solitaire', players: 'Mia', reveal: 5 }));
  expect([deck.name, from]).toEqual(['letters', { kind: 'daily', seed: '2026-01-15' }]);
});

describe('playing again', () => {
  test('everyone starts in turn', () => {
    const start = dealt('1 1', { players: '3' });
    const nextAfter = (firstSeat: number) =>
      planAfter(recordOf({ ...start, firstSeat }), numbers).firstSeat;
    expect(range(3).map(nextAfter)).toEqual([1, 2, 0]);
  });

  test('a step up changes the size or the computer, and nothing else', () => {
    const record = seeded('a', { players: 'Ann,bot:easy' });
    const { rules } = record.start;
    expect(planAfter(record, numbers, { size: small }).rules).toEqual({ ...rules, size: small });
    expect(planAfter(record, numbers, { level: 'hard' }).rules).toEqual(
      rulesWith({ players: 'Ann,bot:hard' }),
    );
  });

  test('only a step up becomes the game that "Play" starts', () => {
    const record = seeded('a');
    expect(planAfter(record, numbers, { size: small }).isRemembered).toBe(true);
    expect(planAfter(record, numbers).isRemembered).toBe(false);
  });

  test('a deck that has shrunk gets a smaller board, and a fresh deal has no seed', () => {
    const plan = planAfter(recordOf(seeded('a').start), twoWords);
    expect([sizeFor(plan), plan.deal]).toEqual([small, undefined]);
  });
});

test('a size that was asked for is dealt, though two pairs share a meaning', () => {
  const deck = listDeck('a.csv', [
    ['grand', 'big'],
    ['large', 'big, wide'],
  ]);
  const rules = rulesWith({ size: { rows: 2, columns: 2 } });
  const cardsOf = (isSizeFixed: boolean) =>
    dealGame({ rules, deck, isSizeFixed }, { now: noon, entropy: () => 'a' }).start.cards;
  expect([cardsOf(true).length, cardsOf(false).length]).toEqual([4, 2]);
});
