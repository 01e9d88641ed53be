import { sum } from '../arrays.js';
import { presets, usualRevealSeconds } from '../config.js';
import { builtInDeck, deckCalled } from '../decks/built-in.js';
import {
  canFill,
  type Deck,
  lookAlikesAmong,
  pairKey,
  type PracticeOrder,
  requireFit,
} from '../decks/deck.js';
import { twins } from '../decks/kinds.js';
import { deckOfPairs, pairFrom } from '../decks/own-deck.js';
import { type Deal, dealCards, dealRandom, type Pair, pairsOf } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { botSeat, firstPerson, type SeatIndex, withHelp } from '../engine/seats.js';
import { pairCount, sizeHolding } from '../engine/size.js';
import {
  type DeckChoice,
  deckNameOf,
  listDeck,
  needsChecking,
  readList,
} from '../lists/word-list.js';
import { folderDeck, folderFaces } from '../pictures/folder.js';
import { isProblem } from '../problem.js';
import { type GameRecord, recordId, utcDate } from '../saves/record.js';
import type { NextStep } from '../stats/advance.js';
import { isFolder, readRegularFile } from '../system/read-file.js';

/** A game that is about to be dealt. */
export interface Plan {
  readonly rules: Rules;
  readonly deck: Deck;
  readonly firstSeat?: SeatIndex;
  readonly seed?: string | undefined;
  readonly daily?: boolean;
  /** A deck too short for the size gets a smaller board, and is not refused. */
  readonly mayShrink?: boolean;
  /** Set where the pairs have been drawn already, so that their pictures could be read. */
  readonly drawn?: Drawn;
}

export interface Drawn {
  readonly deal: Deal;
  readonly pairs: readonly Pair[];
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
  requireFit(deck, rules.size);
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

export function dealFor(plan: Plan, { now, entropy, practice }: DealerOptions): Deal {
  if (plan.daily) return { kind: 'daily', seed: utcDate(now) };
  if (plan.seed !== undefined) return { kind: 'chosen', seed: plan.seed };
  if (practice) return { kind: 'practice', seed: entropy() };
  return { kind: 'random', seed: plan.deck.lookAlikes ? clearestSeed(plan, entropy) : entropy() };
}

export function fitted(plan: Plan): Plan {
  const { deck, rules, mayShrink } = plan;
  if (!mayShrink || canFill(deck, rules.size)) return plan;
  return { ...plan, rules: { ...rules, size: sizeHolding(deck.capacity) } };
}

export function draw({ deck, rules }: Plan, deal: Deal, { practice }: DealerOptions): Drawn {
  requireFit(deck, rules.size);
  const order = deal.kind === 'practice' ? practice : undefined;
  return { deal, pairs: deck.pick(pairCount(rules.size), dealRandom(deal, 'pairs'), order) };
}

export function dealGame(plan: Plan, options: DealerOptions): GameRecord {
  const { deck, firstSeat = 0 } = plan;
  const hasNothingToRead = plan.rules.reveal === 'auto' && deck.source !== 'file';
  const rules = hasNothingToRead ? { ...plan.rules, reveal: usualRevealSeconds } : plan.rules;
  const { deal, pairs } = plan.drawn ?? draw(plan, dealFor(plan, options), options);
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
    mayShrink: true,
    firstSeat: (setup.firstSeat + 1) % setup.rules.seats.length,
    seed: deal.kind === 'chosen' ? `${deal.seed}+` : undefined,
  };
}

/** The remembered list or folder that these cards came from, if this is it and it needs no checking. */
async function reopened(choice: DeckChoice, pairs: readonly Pair[]): Promise<Deck | undefined> {
  const keys = new Set(pairs.map(pairKey));
  // Another folder may have a deck of the same name.
  const isAmong = (pair: Pair): boolean => keys.has(pairKey(pair));
  if (isFolder(choice.deck)) {
    return folderFaces(choice.deck).map(twins).some(isAmong) ? folderDeck(choice.deck) : undefined;
  }
  const list = await readList(choice, readRegularFile(choice.deck));
  const isIt = list.reading.pairs.some((texts) => isAmong(pairFrom(texts)));
  return isIt && !needsChecking(list) ? listDeck(list) : undefined;
}

/** The deck to deal from after a resumed game: its list or folder if that can be found, or else its own cards. */
export async function deckOf(
  { deck, setup }: GameRecord,
  lists: readonly DeckChoice[],
): Promise<Deck> {
  if (deck.source === 'built-in') {
    return builtInDeck(deck.name) ?? deckCalled(presets[setup.rules.mode].deck);
  }
  const pairs = pairsOf(setup.cards);
  for (const choice of lists.filter((list) => deckNameOf(list.deck) === deck.name)) {
    try {
      const whole = await reopened(choice, pairs);
      if (whole && canFill(whole, setup.rules.size)) return whole;
    } catch (error) {
      if (!isProblem(error)) throw error;
    }
  }
  return deckOfPairs(deck, pairs);
}
