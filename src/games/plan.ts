import { canFill, type Deck, tooShortFor } from '../decks/deck.js';
import type { Deal } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { botSeat, type SeatIndex } from '../engine/seats.js';
import { pairCount, type Size, sizeHolding } from '../engine/size.js';
import type { GameRecord } from '../saves/record.js';
import type { NextStep } from '../stats/advance.js';

/** A game to come. */
export interface Plan {
  readonly rules: Rules;
  readonly deck: Deck;
  /** A chosen seed, or the date. Without one, the deal is fresh. */
  readonly deal?: Deal | undefined;
  readonly firstSeat?: SeatIndex;
  /** A deck too short for the size is then refused, and not given a smaller board. */
  readonly isSizeFixed?: boolean;
  /** The players have had this deck and size before, and been told what there is to say of them. */
  readonly isFamiliar?: boolean;
  /** It becomes the game that "Play" starts. */
  readonly isRemembered?: boolean;
  /** The larger board or harder computer that was taken up after the last game. */
  readonly step?: NextStep | undefined;
  /** For a game that was dealt before. It goes on, or if it is over shows its result. */
  readonly record?: GameRecord | undefined;
}

export function seededDeal(seed: string | undefined): Deal | undefined {
  return seed === undefined ? undefined : { kind: 'chosen', seed };
}

/** The board that it will be played on, unless some of its pictures prove unusable. */
export function sizeFor({ deck, rules, isSizeFixed }: Plan): Size {
  if (canFill(deck, rules.size)) return rules.size;
  if (!isSizeFixed) return sizeHolding(deck.capacity);
  if (pairCount(rules.size) <= (deck.crowdedCapacity?.() ?? 0)) return rules.size;
  throw tooShortFor(deck, rules.size);
}

export function rulesAfter(rules: Rules, step: NextStep | undefined): Rules {
  if (!step || 'size' in step) return { ...rules, ...step };
  return { ...rules, seats: rules.seats.map((seat) => (seat.bot ? botSeat(step.level) : seat)) };
}

/** After a chosen seed the next deal is new, and still the same for everyone who chose it. */
export function planAfter({ start, deal }: GameRecord, deck: Deck, step?: NextStep): Plan {
  return {
    rules: rulesAfter(start.rules, step),
    deck,
    step,
    isRemembered: step !== undefined,
    isFamiliar: step === undefined,
    firstSeat: (start.firstSeat + 1) % start.rules.seats.length,
    deal: deal.kind === 'chosen' ? seededDeal(`${deal.seed}+`) : undefined,
  };
}
