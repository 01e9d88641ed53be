import { at, entryIn, sum } from '../arrays.js';
import type { Card } from '../engine/deal.js';
import { type Game, isHelped, pairsLeftIn, triesOf } from '../engine/game.js';
import { isAssisted } from '../engine/rules.js';
import { scoringOf } from '../engine/scoring.js';
import type { SeatIndex } from '../engine/seats.js';
import { pairCount, type PlaceIndex } from '../engine/size.js';
import { sightingsOf } from '../engine/view.js';
import { bestPlay, par } from './exact-values.js';
import { knownPair } from './knowledge.js';

export interface ShownCard {
  readonly card: Card;
  readonly place: PlaceIndex;
}

/** The match that was certain: the first card's twin, or else a pair of which both had been shown. */
type Chance = readonly [twin: ShownCard] | readonly [ShownCard, ShownCard];

export const verdicts = ['match', 'lucky', 'helped', 'slip', 'miss'] as const;
export type Verdict = (typeof verdicts)[number];

export interface JudgedTry {
  readonly number: number;
  readonly seat: SeatIndex;
  readonly turned: readonly [ShownCard, ShownCard];
  readonly verdict: Verdict;
  /** Absent too where the game pointed to it, or luck gave another: neither tells of memory. */
  readonly chance: Chance | undefined;
  /** The pairs of lead that a second card already seen would have gained, on average. */
  readonly seenCardGain: number;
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

/** Advice that is worth less than this share of a pair is not given. */
const leastGain = 0.1;

/** The exact values hold only for two players without help, and while no whole pair is known. */
function seenCardGain(before: Game, places: readonly PlaceIndex[], known: number): number {
  const { rules } = before.start;
  const isDuel = scoringOf(rules) === 'contest' && rules.seats.length === 2 && !isAssisted(rules);
  if (!isDuel) return 0;
  const turnedSeenCard = places.some((place) => before.shownAt[place] !== undefined);
  if (turnedSeenCard) return 0;
  const gain = bestPlay(rules.goAgain).gainFromSeenCard(pairsLeftIn(before), known);
  return gain < leastGain ? 0 : gain;
}

/** Judges a try from the game as it stood before its first card was turned. */
function judge(before: Game, first: PlaceIndex, second: PlaceIndex): JudgedTry {
  const shown = (place: PlaceIndex): ShownCard => ({ place, card: at(before.start.cards, place) });
  const turned = [shown(first), shown(second)] as const;
  const sightings = sightingsOf(before);
  const twin = sightings.find(({ pair, place }) => pair === turned[0].card.pair && place !== first);
  const certain = certainMatch();
  const chance = isHelped(before) ? undefined : certain;

  function certainMatch(): Chance | undefined {
    if (twin) return [shown(twin.place)];
    const pair = knownPair(sightings);
    return pair && [shown(pair[0].place), shown(pair[1].place)];
  }

  function verdictOnIt(): Verdict {
    if (turned[0].card.pair !== turned[1].card.pair) return chance ? 'slip' : 'miss';
    if (twin) return isHelped(before) ? 'helped' : 'match';
    return pairsLeftIn(before) === 1 ? 'match' : 'lucky';
  }

  const verdict = verdictOnIt();
  return {
    number: triesOf(before) + 1,
    seat: before.turn,
    turned,
    verdict,
    chance: verdict === 'lucky' ? undefined : chance,
    seenCardGain: certain ? 0 : seenCardGain(before, [first, second], sightings.length),
  };
}

export function isMatch({ verdict }: JudgedTry): boolean {
  return verdict !== 'slip' && verdict !== 'miss';
}

export function reviewOf(positions: readonly Game[]): Review {
  const { rules } = at(positions, 0).start;
  const tries = positions.flatMap(({ phase }, index) => {
    if (phase.kind !== 'revealing') return [];
    const beforeBothFlips = at(positions, index - 2);
    return judge(beforeBothFlips, phase.first, phase.second);
  });
  const players = rules.seats.map(({ name }, seat) => {
    const own = tries.filter((judged) => judged.seat === seat);
    const count = (wanted: Verdict): number =>
      own.filter(({ verdict }) => verdict === wanted).length;
    return {
      name,
      pairs: own.filter(isMatch).length,
      tries: own.length,
      chances: own.filter(({ chance }) => chance).length,
      slips: count('slip'),
      lucky: count('lucky'),
    };
  });
  return { par: par(pairCount(rules.size)), tries, players };
}

/** The share of their chances that these players took, where they had any. */
export function recallOf(players: readonly PlayerReview[]): number | undefined {
  const chances = sum(players.map((player) => player.chances));
  const slips = sum(players.map((player) => player.slips));
  return chances === 0 ? undefined : 1 - slips / chances;
}

/** These seats' slips, by the number of the pair that they missed. */
export function slipsByPair(
  { tries }: Review,
  seats: readonly SeatIndex[],
): Map<number, JudgedTry[]> {
  const slips = new Map<number, JudgedTry[]>();
  for (const judged of tries) {
    if (judged.verdict !== 'slip' || !judged.chance || !seats.includes(judged.seat)) continue;
    const missedPair = judged.chance[0].card.pair;
    entryIn(slips, missedPair, () => []).push(judged);
  }
  return slips;
}
