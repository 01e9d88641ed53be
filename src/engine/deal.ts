import { type Random, seededRandom, shuffled } from './random.js';

export interface Face {
  readonly text: string;
  /** What to call the face where its text cannot be spoken or drawn. */
  readonly name?: string;
  /** For a player's own picture: the ID of the small copy that is kept of it. */
  readonly picture?: string;
}

export type Pair = readonly [front: Face, back: Face];

export interface Card extends Face {
  /** Two cards match when they have the same number here. */
  readonly pair: number;
  /** 0 for the front of its pair and 1 for the back; 0 for both when they look the same. */
  readonly side: 0 | 1;
}

/**
 * Where a deal comes from: a seed that the game made up, one that a player chose, or the date.
 * A practice deal also depends on the games before it, so its seed alone does not repeat it.
 */
export const dealKinds = ['random', 'chosen', 'daily', 'practice'] as const;

export interface Deal {
  readonly kind: (typeof dealKinds)[number];
  readonly seed: string;
}

/** The prefixes keep any chosen seed from giving a daily deal. */
export function dealRandom({ kind, seed }: Deal, purpose: 'pairs' | 'places' | 'bots'): Random {
  const prefix = kind === 'daily' ? 'daily' : 'seed';
  return seededRandom(`${prefix}:${purpose}:${seed}`);
}

export function dealCards(pairs: readonly Pair[], deal: Deal): Card[] {
  const cards = pairs.flatMap(([front, back], pair): Card[] => [
    { ...front, pair, side: 0 },
    { ...back, pair, side: back.text === front.text ? 0 : 1 },
  ]);
  return shuffled(cards, dealRandom(deal, 'places'));
}

export function faceOf({ text, name, picture }: Face): Face {
  return { text, ...(name !== undefined && { name }), ...(picture !== undefined && { picture }) };
}

/** The pairs that the cards were dealt from, indexed by their number. */
export function pairsOf(cards: readonly Card[]): Pair[] {
  const pairs: Pair[] = [];
  const frontsFirst = cards.toSorted((a, b) => a.side - b.side);
  for (const card of frontsFirst) {
    const front = pairs[card.pair]?.[0] ?? faceOf(card);
    pairs[card.pair] = [front, faceOf(card)];
  }
  return pairs;
}
