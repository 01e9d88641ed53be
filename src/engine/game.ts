import { at } from '../arrays.js';
import type { Card } from './deal.js';
import type { Rules } from './rules.js';
import { scoringOf } from './scoring.js';
import type { SeatIndex } from './seats.js';
import { pairCount, type PlaceIndex } from './size.js';

export interface Start {
  readonly rules: Rules;
  readonly firstSeat: SeatIndex;
  /** The layout, in reading order. */
  readonly cards: readonly Card[];
}

export type Action =
  { readonly type: 'flip'; readonly place: PlaceIndex } | { readonly type: 'conceal' };

export type Phase =
  | { readonly kind: 'choosing'; readonly first?: PlaceIndex }
  | {
      readonly kind: 'revealing';
      readonly first: PlaceIndex;
      readonly second: PlaceIndex;
      readonly matched: boolean;
    }
  | { readonly kind: 'over' };

export interface Game {
  readonly start: Start;
  readonly phase: Phase;
  readonly turn: SeatIndex;
  readonly flips: number;
  /** The player whose turn it is has had the extra try that help gives. */
  readonly hasRetried: boolean;
  /** By pair: who found it. */
  readonly owners: readonly (SeatIndex | undefined)[];
  /** By place: the number of the flip that last showed its card. */
  readonly shownAt: readonly (number | undefined)[];
}

export function newGame(start: Start): Game {
  return {
    start,
    phase: { kind: 'choosing' },
    turn: start.firstSeat,
    flips: 0,
    hasRetried: false,
    owners: new Array<undefined>(pairCount(start.rules.size)).fill(undefined),
    shownAt: start.cards.map(() => undefined),
  };
}

export function triesOf(game: Game): number {
  return Math.floor(game.flips / 2);
}

export function scoresOf({ start, owners }: Game): number[] {
  return start.rules.seats.map((_, seat) => owners.filter((owner) => owner === seat).length);
}

export function pairsLeftIn({ owners }: Game): number {
  return owners.filter((owner) => owner === undefined).length;
}

/** The places turned in the try under way. */
export function turnedPlaces(phase: Phase): PlaceIndex[] {
  if (phase.kind === 'revealing') return [phase.first, phase.second];
  return phase.kind === 'choosing' && phase.first !== undefined ? [phase.first] : [];
}

/** An assisted player gets help while not alone in the lead, and always where nobody leads. */
export function isHelped(game: Game): boolean {
  const { rules } = game.start;
  if (!rules.seats[game.turn]?.assisted) return false;
  if (scoringOf(rules) !== 'contest') return true;
  const scores = scoresOf(game);
  return scores.some((score, seat) => seat !== game.turn && score >= at(scores, game.turn));
}

/** The cards now showing are a helped player's first miss of the turn. */
export function earnsRetry(game: Game): boolean {
  const { phase, hasRetried } = game;
  return phase.kind === 'revealing' && !phase.matched && !hasRetried && isHelped(game);
}

/** Who plays once the cards now showing are concealed. */
export function nextTurn(game: Game): SeatIndex {
  const { phase, turn } = game;
  const { rules } = game.start;
  if (phase.kind !== 'revealing') return turn;
  if (phase.matched && rules.goAgain) return turn;
  if (earnsRetry(game)) return turn;
  return (turn + 1) % rules.seats.length;
}
