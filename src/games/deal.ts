import { usualRevealSeconds } from '../config.js';
import { type BuiltInDeck, isBuiltIn, kindOf, sampleOf } from '../decks/built-in.js';
import {
  lookAlikesAmong,
  type PairReader,
  type PracticeOrder,
  tooShortFor,
} from '../decks/deck.js';
import { type Deal, dealCards, dealRandom, type Pair } from '../engine/deal.js';
import { pairCount, sizeHolding } from '../engine/size.js';
import { type GameRecord, recordId } from '../saves/record.js';
import { type Plan, sizeFor } from './plan.js';

interface Dealer {
  readonly now: number;
  /** Gives fresh, unguessable text. */
  readonly entropy: () => string;
  /** For a deck with picture files. */
  readonly read?: PairReader | undefined;
  /** Pictures will be drawn small, and in blocks. */
  readonly isCoarse?: boolean;
  /** Absent where a deal is to depend on its seed alone. */
  readonly practice?: PracticeOrder | undefined;
}

/** On a large board some look-alikes cannot be avoided, and the best of this many seeds is taken. */
const mostSeedsTried = 300;

/** A fresh seed whose deal has as many pairs that are easy to tell apart as can be found. */
function clearestSeed(deck: BuiltInDeck, count: number, { entropy, isCoarse }: Dealer): string {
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

function dealFor({ deal, deck }: Plan, count: number, dealer: Dealer): Deal {
  if (deal) return deal;
  if (dealer.practice) return { kind: 'practice', seed: dealer.entropy() };
  const hasLookAlikes = isBuiltIn(deck) && deck.lookAlikes;
  return {
    kind: 'random',
    seed: hasLookAlikes ? clearestSeed(deck, count, dealer) : dealer.entropy(),
  };
}

/** Asks the deck for its pairs, once. Gives nothing where none of them can be used. */
export async function dealGame(plan: Plan, dealer: Dealer): Promise<GameRecord | undefined> {
  const { deck, rules, isSizeFixed } = plan;
  const wanted = sizeFor(plan);
  const count = pairCount(wanted);
  const deal = dealFor(plan, count, dealer);
  const pairs = await deck.draw({
    count,
    random: dealRandom(deal, 'pairs'),
    order: deal.kind === 'practice' ? dealer.practice : undefined,
    mayCrowd: isSizeFixed,
    read: dealer.read,
  });
  if (pairs.length === 0) return undefined;
  if (pairs.length < count && isSizeFixed) throw tooShortFor(deck, wanted, pairs.length);
  const size = pairs.length < count ? sizeHolding(pairs.length) : wanted;
  return layOut(
    { ...plan, rules: { ...rules, size }, deal },
    pairs.slice(0, pairCount(size)),
    dealer,
  );
}

/** The game in which these pairs fill the plan's board. */
export function layOut(
  plan: Plan & { readonly deal: Deal },
  pairs: readonly Pair[],
  dealer: Dealer,
): GameRecord {
  const { deck, rules, deal, firstSeat = 0 } = plan;
  const cards = dealCards(pairs, deal);
  const takesThought = deck.source === 'file' || kindOf(deck, cards).matching === 'sums';
  const reveal = rules.reveal === 'auto' && !takesThought ? usualRevealSeconds : rules.reveal;
  return {
    id: recordId(dealer.now, dealer.entropy()),
    startedAt: dealer.now,
    deck: { name: deck.name, source: deck.source, ...(deck.pairs && { pairs: deck.pairs }) },
    deal,
    start: { rules: { ...rules, reveal }, firstSeat, cards },
    actions: [],
    elapsed: 0,
  };
}
