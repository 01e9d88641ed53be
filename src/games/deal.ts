import { usualRevealSeconds } from '../config.js';
import { kindOf } from '../decks/built-in.js';
import { lookAlikesAmong, type PracticeOrder, sampleOf } from '../decks/deck.js';
import { type Deal, dealCards, dealRandom, type Pair } from '../engine/deal.js';
import { pairCount } from '../engine/size.js';
import { type GameRecord, recordId } from '../saves/record.js';
import { type Plan, sizeFor } from './plan.js';

interface Dealer {
  readonly now: number;
  /** Gives fresh, unguessable text. */
  readonly entropy: () => string;
  /** Pictures will be drawn small, and in blocks. */
  readonly isCoarse?: boolean;
  /** Absent where a deal is to depend on its seed alone. */
  readonly practice?: PracticeOrder | undefined;
}

/** On a large board some look-alikes cannot be avoided, and the best of this many seeds is taken. */
const mostSeedsTried = 300;

/** A fresh seed whose deal has as many pairs that are easy to tell apart as can be found. */
function clearestSeed(plan: Plan, { entropy, isCoarse }: Dealer): string {
  const { deck } = plan;
  const count = pairCount(sizeFor(plan));
  const faint = new Set(isCoarse ? deck.faint : []);
  function clearAmong(pairs: readonly Pair[]): number {
    const bold = pairs.filter(([front]) => !faint.has(front.text));
    return bold.length - lookAlikesAmong(bold, deck.lookAlikes ?? []);
  }
  const possible = Math.min(count, clearAmong(sampleOf(deck, deck.capacity)));
  let best = { seed: '', clear: -1 };
  for (let tries = 0; tries < mostSeedsTried && best.clear < possible; tries++) {
    const seed = entropy();
    const clear = clearAmong(deck.pick(count, dealRandom({ kind: 'random', seed }, 'pairs')));
    if (clear > best.clear) best = { seed, clear };
  }
  return best.seed;
}

export function dealFor(plan: Plan, dealer: Dealer): Deal {
  const { entropy, practice } = dealer;
  if (plan.deal) return plan.deal;
  if (practice) return { kind: 'practice', seed: entropy() };
  return { kind: 'random', seed: plan.deck.lookAlikes ? clearestSeed(plan, dealer) : entropy() };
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
