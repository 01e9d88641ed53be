import { at } from '../arrays.js';
import type { Card } from '../engine/deal.js';
import { type Action, type Game, newGame, type Setup } from '../engine/game.js';
import { apply } from '../engine/reducer.js';
import type { SeatIndex } from '../engine/seats.js';
import { pairCount, type PlaceIndex } from '../engine/size.js';
import { sightingsOf } from '../engine/view.js';
import { knownPair } from './knowledge.js';
import { par } from './par.js';

export interface ShownCard {
  readonly card: Card;
  readonly place: PlaceIndex;
}

/** The match that was certain: the first card's twin, or else a pair of which both had been shown. */
export type Chance = readonly [twin: ShownCard] | readonly [ShownCard, ShownCard];

export interface JudgedTry {
  readonly number: number;
  readonly seat: SeatIndex;
  readonly turned: readonly [ShownCard, ShownCard];
  readonly verdict: 'remembered' | 'lucky' | 'slip' | 'miss';
  readonly chance: Chance | undefined;
}

export interface PlayerReview {
  readonly name: string;
  readonly pairs: number;
  readonly tries: number;
  readonly chances: number;
  readonly slips: number;
  readonly lucky: number;
}

export interface Review {
  readonly par: number;
  readonly tries: readonly JudgedTry[];
  readonly players: readonly PlayerReview[];
}

/** Judges a try from the game as it stood before its first card was turned. */
function judge(before: Game, first: PlaceIndex, second: PlaceIndex): Omit<JudgedTry, 'number'> {
  const shown = (place: PlaceIndex): ShownCard => ({ place, card: at(before.setup.cards, place) });
  const turned = [shown(first), shown(second)] as const;
  const sightings = sightingsOf(before);
  const twin = sightings.find(({ pair, place }) => pair === turned[0].card.pair && place !== first);
  const pair = knownPair(sightings);
  const chance: Chance | undefined = twin
    ? [shown(twin.place)]
    : pair && [shown(pair[0].place), shown(pair[1].place)];
  const matched = turned[0].card.pair === turned[1].card.pair;
  const scoredVerdict = before.shownAt[second] === undefined ? 'lucky' : 'remembered';
  const verdict = matched ? scoredVerdict : chance ? 'slip' : 'miss';
  return { seat: before.turn, turned, verdict, chance };
}

export function reviewOf(setup: Setup, actions: readonly Action[]): Review {
  const tries: JudgedTry[] = [];
  let game = newGame(setup);
  let beforeTry = game;
  for (const action of actions) {
    game = apply(game, action);
    if (game.phase.kind === 'revealing') {
      tries.push({
        number: tries.length + 1,
        ...judge(beforeTry, game.phase.first, game.phase.second),
      });
    }
    if (action.type === 'conceal') beforeTry = game;
  }
  const players = setup.rules.seats.map(({ name }, seat) => {
    const own = tries.filter((judged) => judged.seat === seat);
    const count = (verdict: JudgedTry['verdict']): number =>
      own.filter((judged) => judged.verdict === verdict).length;
    return {
      name,
      pairs: count('remembered') + count('lucky'),
      tries: own.length,
      chances: own.filter(({ chance }) => chance).length,
      slips: count('slip'),
      lucky: count('lucky'),
    };
  });
  return { par: par(pairCount(setup.rules.size)), tries, players };
}

/** The share of chances taken, where there were any. */
export function recallOf(tally: Pick<PlayerReview, 'chances' | 'slips'>): number | undefined {
  return tally.chances === 0 ? undefined : 1 - tally.slips / tally.chances;
}

/** The numbers of the pairs that a person slipped on, in the order of the slips. */
export function slippedPairs({ tries }: Review, { rules }: Setup): number[] {
  const pairs = tries.flatMap(({ verdict, chance, seat }) =>
    verdict === 'slip' && chance && !rules.seats[seat]?.bot ? [chance[0].card.pair] : [],
  );
  return [...new Set(pairs)];
}
