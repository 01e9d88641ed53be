import { presetDeck } from '../decks/built-in.js';
import { type Deck, requireFit } from '../decks/deck.js';
import { type Deal, dealCards, dealRandom } from '../engine/deal.js';
import { presetRules, type Rules } from '../engine/rules.js';
import { firstPerson, type SeatIndex } from '../engine/seats.js';
import { pairCount } from '../engine/size.js';
import { progressIn } from '../progress/learning.js';
import { type GameRecord, recordId, utcDate } from '../saves/record.js';

/** A game that is about to be dealt. */
export interface Plan {
  readonly rules: Rules;
  readonly deck: Deck;
  readonly firstSeat?: SeatIndex;
  readonly seed?: string | undefined;
  readonly daily?: boolean;
}

export interface DealerOptions {
  readonly now: number;
  /** Gives fresh, unguessable text. */
  readonly entropy: () => string;
  /** Earlier word-list games, the newest first. */
  readonly history: () => Iterable<GameRecord>;
}

function dealFor({ deck, seed, daily }: Plan, { now, entropy }: DealerOptions): Deal {
  if (daily) return { kind: 'daily', seed: utcDate(now) };
  if (seed !== undefined) return { kind: 'chosen', seed };
  return { kind: deck.source === 'file' ? 'practice' : 'random', seed: entropy() };
}

export function dealGame(plan: Plan, options: DealerOptions): GameRecord {
  const { rules, deck, firstSeat = 0 } = plan;
  requireFit(deck, rules.size);
  const deal = dealFor(plan, options);
  const progress = deal.kind === 'practice' ? progressIn(options.history()) : undefined;
  const pairs = deck.pick(pairCount(rules.size), dealRandom(deal, 'pairs'), progress);
  return {
    id: recordId(options.now, options.entropy()),
    startedAt: options.now,
    deck: { name: deck.name, source: deck.source },
    deal,
    setup: { rules, firstSeat, cards: dealCards(pairs, deal) },
    actions: [],
    elapsed: 0,
  };
}

/** Of a player's own rules, only those that cannot change the deal or the score carry over. */
export function dailyPlan({ mode, seats, reveal }: Rules): Plan {
  const rules = { ...presetRules(mode), seats: [firstPerson(seats)], reveal };
  return { rules, deck: presetDeck(mode), daily: true };
}

/** After a chosen seed the next deal is new, and still the same for everyone who chose it. */
export function planAfter({ setup, deal }: GameRecord, deck: Deck): Plan {
  return {
    rules: setup.rules,
    deck,
    firstSeat: (setup.firstSeat + 1) % setup.rules.seats.length,
    seed: deal.kind === 'chosen' ? `${deal.seed}+` : undefined,
  };
}
