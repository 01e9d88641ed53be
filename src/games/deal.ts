import { sum } from '../arrays.js';
import { usualRevealSeconds } from '../config.js';
import { kindOf } from '../decks/built-in.js';
import { lookAlikesAmong, type PracticeOrder } from '../decks/deck.js';
import { type Deal, dealCards, dealRandom, type Pair } from '../engine/deal.js';
import { pairCount } from '../engine/size.js';
import { type GameRecord, recordId } from '../saves/record.js';
import { type Plan, sizeFor } from './plan.js';

interface Dealer {
  readonly now: number;
  /** Gives fresh, unguessable text. */
  readonly entropy: () => string;
  /** Absent where a deal is to depend on its seed alone. */
  readonly practice?: PracticeOrder | undefined;
}

/** On a large board some look-alikes cannot be avoided, and the best of this many seeds is taken. */
const mostSeedsTried = 300;

/** A fresh seed whose deal has as few look-alikes as can be found. */
function clearestSeed(plan: Plan, entropy: () => string): string {
  const { deck } = plan;
  const count = pairCount(sizeFor(plan));
  const groups = deck.lookAlikes ?? [];
  const unavoidable = Math.max(
    0,
    count - deck.capacity + sum(groups.map(({ length }) => length - 1)),
  );
  let best = { seed: '', clashes: Infinity };
  for (let tries = 0; tries < mostSeedsTried && best.clashes > unavoidable; tries++) {
    const seed = entropy();
    const pairs = deck.pick(count, dealRandom({ kind: 'random', seed }, 'pairs'));
    const clashes = lookAlikesAmong(pairs, groups);
    if (clashes < best.clashes) best = { seed, clashes };
  }
  return best.seed;
}

export function dealFor(plan: Plan, { entropy, practice }: Dealer): Deal {
  if (plan.deal) return plan.deal;
  if (practice) return { kind: 'practice', seed: entropy() };
  return { kind: 'random', seed: plan.deck.lookAlikes ? clearestSeed(plan, entropy) : entropy() };
}

/** The same deal gives the same pairs, but for any whose pictures have proved unusable since. */
export function drawPairs(plan: Plan, deal: Deal, { practice }: Dealer): Pair[] {
  const order = deal.kind === 'practice' ? practice : undefined;
  return plan.deck.pick(pairCount(sizeFor(plan)), dealRandom(deal, 'pairs'), order);
}

export function dealGame(plan: Plan, dealer: Dealer): GameRecord {
  const { deck, rules, firstSeat = 0 } = plan;
  const deal = dealFor(plan, dealer);
  const cards = dealCards(drawPairs(plan, deal, dealer), deal);
  const takesThought = deck.source === 'file' || kindOf(deck, cards).matching === 'sums';
  const reveal = rules.reveal === 'auto' && !takesThought ? usualRevealSeconds : rules.reveal;
  return {
    id: recordId(dealer.now, dealer.entropy()),
    startedAt: dealer.now,
    deck: { name: deck.name, source: deck.source, ...(deck.pairs && { pairs: deck.pairs }) },
    deal,
    start: { rules: { ...rules, size: sizeFor(plan), reveal }, firstSeat, cards },
    actions: [],
    elapsed: 0,
  };
}
