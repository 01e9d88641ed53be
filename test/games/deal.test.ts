import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/arrays.js';
import { deckCalled, sampleOf } from '../../src/decks/built-in.js';
import { lookAlikesAmong, type Deck } from '../../src/decks/deck.js';
import { pairsOf } from '../../src/engine/deal.js';
import { botSeat } from '../../src/engine/seats.js';
import { dailyPlan } from '../../src/games/daily-deal.js';
import { dealGame } from '../../src/games/deal.js';
import { type Plan, planAfter, seededDeal, sizeFor } from '../../src/games/plan.js';
import { listDeck } from '../../src/lists/word-list.js';
import { dealNow, dealt, noon, recordOf, rulesWith, seeded } from '../support/games.js';
import { testHost } from '../support/home.js';

const numbers = deckCalled('numbers');
const twoWords = listDeck('words.csv', [
  ['un', 'one'],
  ['deux', 'two'],
]);
const small = { rows: 2, columns: 2 };

async function deal(plan: Plan, isCoarse = false) {
  let used = 0;
  const record = await dealNow(plan, { now: noon, entropy: () => `seed ${used++}`, isCoarse });
  return { ...record, seedsUsed: used };
}

test('a new game has nothing played, and says where its cards came from', async () => {
  expect(await deal({ rules: rulesWith({ size: small }), deck: twoWords })).toMatchObject({
    startedAt: noon,
    deck: { name: 'words.csv', source: 'file', pairs: 2 },
    deal: { kind: 'random' },
    start: { firstSeat: 0 },
    actions: [],
    elapsed: 0,
  });
});

test('the usual reveal follows the words on a list or the sums, and is a fixed time on other cards', async () => {
  const revealOf = async (deck: Deck, reveal: 'auto' | 3) =>
    (await deal({ rules: rulesWith({ size: small, reveal }), deck })).start.rules.reveal;
  expect(await revealOf(twoWords, 'auto')).toBe('auto');
  expect(await revealOf(deckCalled('sums'), 'auto')).toBe('auto');
  expect([await revealOf(numbers, 'auto'), await revealOf(numbers, 3)]).toEqual([1.5, 3]);
});

describe('pictures that look alike', () => {
  const deck = deckCalled('animals');
  const dealOf = async (rows: number, columns: number) => {
    const { start, seedsUsed } = await deal({
      rules: rulesWith({ size: { rows, columns } }),
      deck,
    });
    return { alike: lookAlikesAmong(pairsOf(start.cards), deck.lookAlikes!), seedsUsed };
  };

  test('are kept off a board that can do without them', async () => {
    const { alike, seedsUsed } = await dealOf(4, 8);
    expect(alike).toBe(0);
    expect(seedsUsed).toSatisfy((count: number) => count > 2 && count < 100);
  });

  test('are as few as can be found on a large board', async () => {
    const plain = seeded('seed 0', { size: { rows: 8, columns: 8 } }, deck).start.cards;
    expect((await dealOf(8, 8)).alike).toBeLessThan(
      lookAlikesAmong(pairsOf(plain), deck.lookAlikes!) - 1,
    );
  });

  test('are not searched for where the whole deck is dealt', async () => {
    expect((await dealOf(10, 10)).seedsUsed).toBe(2);
  });
});

test('faint pictures are kept off small cards in blocks, and only off those', async () => {
  const deck = deckCalled('animals');
  async function faintDealt(isCoarse: boolean) {
    const rules = rulesWith({ size: { rows: 4, columns: 6 } });
    const { start } = await deal({ rules, deck }, isCoarse);
    return start.cards.some(({ text }) => deck.faint!.includes(text));
  }
  expect([await faintDealt(true), await faintDealt(false)]).toEqual([false, true]);
});

test('a deck without look-alikes takes the first seed', async () => {
  expect((await deal({ rules: rulesWith(), deck: numbers })).deal.seed).toBe('seed 0');
});

test('a short deck gets a smaller board, or is refused where the size was asked for', async () => {
  const plan = { rules: rulesWith(), deck: twoWords };
  expect((await deal(plan)).start.rules).toEqual(rulesWith({ size: small }));
  expect((await deal({ ...plan, deck: numbers })).start.rules).toEqual(rulesWith());
  await expect(deal({ ...plan, isSizeFixed: true })).rejects.toThrow('needs 8 pairs');
  const huge = rulesWith({ size: { rows: 12, columns: 12 } });
  await expect(
    deal({ rules: huge, deck: deckCalled('animals'), isSizeFixed: true }),
  ).rejects.toThrow('needs 72 pairs');
});

test('a deck is asked once, and the board fits the pairs that it gives', async () => {
  const giving = (count: number) => {
    const draw = vi.fn(async () => sampleOf(numbers, count));
    return { rules: rulesWith(), deck: { ...numbers, draw } };
  };
  const plan = giving(7);
  expect((await deal(plan)).start).toMatchObject({
    rules: { size: { rows: 3, columns: 4 } },
    cards: { length: 12 },
  });
  expect(plan.deck.draw).toHaveBeenCalledOnce();
  await expect(deal({ ...giving(7), isSizeFixed: true })).rejects.toThrow('only 7 pairs');
  expect(await dealGame(giving(0), { now: noon, entropy: () => '' })).toBeUndefined();
});

test('a seed deals the same game whether the pairs are drawn or picked', async () => {
  const record = await deal({ rules: rulesWith(), deck: numbers, deal: seededDeal('a') });
  expect(record.start).toEqual(seeded('a', {}, numbers).start);
});

test('a size that was asked for may take the near copies that a deck would keep apart', () => {
  const deck = { ...twoWords, capacity: 1, crowdedCapacity: () => 2 };
  const plan = { rules: rulesWith({ size: small }), deck };
  expect([sizeFor(plan), sizeFor({ ...plan, isSizeFixed: true })]).toEqual([
    { rows: 1, columns: 2 },
    small,
  ]);
  expect(() => sizeFor({ deck, rules: rulesWith(), isSizeFixed: true })).toThrow('needs 8 pairs');
});

test('the daily deal is for one person without help, in their own mode and at their own pace', async () => {
  const seats = [botSeat('easy'), { name: 'Mia', assisted: true } as const];
  const own = rulesWith({ mode: 'solitaire', size: small, seats, goAgain: true, reveal: 5 });
  const { start, deck, deal: from } = await deal(await dailyPlan(testHost().host, own));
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

  test('the rules are familiar, except after a step up', () => {
    const record = seeded('a');
    expect(planAfter(record, numbers).isFamiliar).toBe(true);
    expect(planAfter(record, numbers, { size: small }).isFamiliar).toBe(false);
  });

  test('a deck that has shrunk gets a smaller board, and a fresh deal has no seed', () => {
    const plan = planAfter(recordOf(seeded('a').start), twoWords);
    expect([sizeFor(plan), plan.deal]).toEqual([small, undefined]);
  });
});

test('a size that was asked for is dealt, though two pairs share a meaning', async () => {
  const deck = listDeck('a.csv', [
    ['grand', 'big'],
    ['large', 'big, wide'],
  ]);
  const rules = rulesWith({ size: { rows: 2, columns: 2 } });
  const cardsOn = async (isSizeFixed: boolean) =>
    (await deal({ rules, deck, isSizeFixed })).start.cards.length;
  expect([await cardsOn(true), await cardsOn(false)]).toEqual([4, 2]);
});

test('a board that its deck can fill keeps its shape', async () => {
  const rules = rulesWith({ size: { rows: 2, columns: 8 } });
  expect((await deal({ rules, deck: numbers })).start.rules.size).toEqual(rules.size);
});
