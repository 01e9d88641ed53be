import { sum } from '../arrays.js';
import { presets, usualRevealSeconds } from '../config.js';
import { builtInDeck, deckCalled } from '../decks/built-in.js';
import { type DeckChoice, deckNameOf, listDeck, needsChecking, readList } from '../decks/choice.js';
import {
  canFill,
  type Deck,
  lookAlikesAmong,
  pairKey,
  type PracticeOrder,
  requireFit,
} from '../decks/deck.js';
import { pairFrom, wordListDeck } from '../decks/word-list.js';
import { type Deal, dealCards, dealRandom, pairsOf } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { botSeat, firstPerson, type SeatIndex, withHelp } from '../engine/seats.js';
import { pairCount } from '../engine/size.js';
import { isProblem } from '../problem.js';
import type { NextStep } from '../progress/advance.js';
import { type GameRecord, recordId, utcDate } from '../saves/record.js';
import { readRegularFile } from '../system/read-file.js';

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
  /** Absent where a deal is to depend on its seed alone. */
  readonly practice?: PracticeOrder | undefined;
}

/** On a large board some look-alikes cannot be avoided, and the best of this many seeds is taken. */
const mostSeedsTried = 300;

/** A fresh seed whose deal has as few look-alikes as can be found. */
function clearestSeed({ deck, rules }: Plan, entropy: () => string): string {
  const count = pairCount(rules.size);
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

function dealFor(plan: Plan, { now, entropy, practice }: DealerOptions): Deal {
  if (plan.daily) return { kind: 'daily', seed: utcDate(now) };
  if (plan.seed !== undefined) return { kind: 'chosen', seed: plan.seed };
  if (practice) return { kind: 'practice', seed: entropy() };
  return { kind: 'random', seed: plan.deck.lookAlikes ? clearestSeed(plan, entropy) : entropy() };
}

export function dealGame(plan: Plan, options: DealerOptions): GameRecord {
  const { deck, firstSeat = 0 } = plan;
  const hasNothingToRead = plan.rules.reveal === 'auto' && deck.source === 'built-in';
  const rules = hasNothingToRead ? { ...plan.rules, reveal: usualRevealSeconds } : plan.rules;
  requireFit(deck, rules.size);
  const deal = dealFor(plan, options);
  const order = deal.kind === 'practice' ? options.practice : undefined;
  const pairs = deck.pick(pairCount(rules.size), dealRandom(deal, 'pairs'), order);
  return {
    id: recordId(options.now, options.entropy()),
    startedAt: options.now,
    deck: { name: deck.name, source: deck.source, ...(deck.pairs && { pairs: deck.pairs }) },
    deal,
    setup: { rules, firstSeat, cards: dealCards(pairs, deal) },
    actions: [],
    elapsed: 0,
  };
}

/** Everyone's daily deal is the same for good, so it does not follow the presets. */
export const dailyDeal = {
  size: { rows: 4, columns: 4 },
  decks: { classic: 'numbers', solitaire: 'letters' },
} as const;

/** Of a player's own rules, only those that cannot change the deal or the score carry over. */
export function dailyPlan({ mode, seats, reveal }: Rules): Plan {
  const rules = {
    mode,
    size: dailyDeal.size,
    seats: [withHelp(firstPerson(seats), false)],
    goAgain: false,
    reveal,
  };
  return { rules, deck: deckCalled(dailyDeal.decks[mode]), daily: true };
}

function rulesAfter(rules: Rules, step: NextStep | undefined): Rules {
  if (!step || 'size' in step) return { ...rules, ...step };
  return { ...rules, seats: rules.seats.map((seat) => (seat.bot ? botSeat(step.level) : seat)) };
}

/** After a chosen seed the next deal is new, and still the same for everyone who chose it. */
export function planAfter({ setup, deal }: GameRecord, deck: Deck, step?: NextStep): Plan {
  return {
    rules: rulesAfter(setup.rules, step),
    deck,
    firstSeat: (setup.firstSeat + 1) % setup.rules.seats.length,
    seed: deal.kind === 'chosen' ? `${deal.seed}+` : undefined,
  };
}

/** The deck to deal from after a resumed game: its list if that can be found, or else its own cards. */
export async function deckOf(
  { deck, setup }: GameRecord,
  lists: readonly DeckChoice[],
): Promise<Deck> {
  if (deck.source === 'built-in') {
    return builtInDeck(deck.name) ?? deckCalled(presets[setup.rules.mode].deck);
  }
  const keys = pairsOf(setup.cards).map(pairKey);
  for (const choice of lists.filter((list) => deckNameOf(list.deck) === deck.name)) {
    try {
      const list = await readList(choice, readRegularFile(choice.deck));
      // Another folder may have a list of the same name.
      const isIt = list.reading.pairs.some((texts) => keys.includes(pairKey(pairFrom(texts))));
      if (!isIt || needsChecking(list)) continue;
      const whole = listDeck(list);
      if (canFill(whole, setup.rules.size)) return whole;
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
  }
  const texts = pairsOf(setup.cards).map(([front, back]) => [front.text, back.text] as const);
  return { ...wordListDeck(deck.name, texts), pairs: deck.pairs };
}
