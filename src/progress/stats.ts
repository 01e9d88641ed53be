import { at, sum } from '../arrays.js';
import type { Mode } from '../config.js';
import { type Outcome, outcomeOf } from '../engine/outcome.js';
import { replay } from '../engine/reducer.js';
import { pairCount, sizeLabel } from '../engine/size.js';
import { viewOf } from '../engine/view.js';
import type { Library } from '../saves/library.js';
import type { GameRecord } from '../saves/record.js';
import { par } from '../strategy/par.js';
import { recallOf, reviewOf } from '../strategy/review.js';
import { firstAttempts, streakOf } from './daily.js';

export interface Best {
  readonly mode: Mode;
  readonly size: string;
  readonly par: number;
  games: number;
  tries: number;
  seconds: number;
}

export interface Standing {
  readonly name: string;
  games: number;
  wins: number;
  draws: number;
}

export interface GameSummary {
  readonly id: string;
  readonly startedAt: string;
  readonly mode: Mode;
  readonly size: string;
  readonly deck: string;
  readonly daily: boolean;
  readonly players: readonly string[];
  /** Null while it is unfinished. */
  readonly outcome: Outcome | null;
}

export interface Stats {
  /** The number finished. */
  readonly games: number;
  readonly unfinished: number;
  readonly bests: readonly Best[];
  readonly players: readonly Standing[];
  /** People's recall in the latest finished games that gave them a chance, the oldest first. */
  readonly recall: readonly number[];
  readonly dailyStreak: number;
  readonly recent: readonly GameSummary[];
}

const [recentGames, chartedGames] = [10, 30];

export function summaryOf({ id, startedAt, deck, deal, setup, actions }: GameRecord): GameSummary {
  const view = viewOf(replay(setup, actions));
  return {
    id,
    startedAt: new Date(startedAt).toISOString(),
    mode: setup.rules.mode,
    size: sizeLabel(setup.rules.size),
    deck: deck.name,
    daily: deal.kind === 'daily',
    players: setup.rules.seats.map(({ name }) => name),
    outcome: view.phase.kind === 'over' ? outcomeOf(view) : null,
  };
}

function peoplesRecall({ setup, actions }: GameRecord): number | undefined {
  const people = reviewOf(setup, actions).players.filter(
    (_, seat) => !at(setup.rules.seats, seat).bot,
  );
  return recallOf({
    chances: sum(people.map(({ chances }) => chances)),
    slips: sum(people.map(({ slips }) => slips)),
  });
}

function countBest(bests: Map<string, Best>, { setup, elapsed }: GameRecord, tries: number): void {
  const { mode } = setup.rules;
  const [size, seconds] = [sizeLabel(setup.rules.size), elapsed / 1000];
  const key = `${mode} ${size}`;
  const best = bests.get(key) ?? {
    mode,
    size,
    par: par(pairCount(setup.rules.size)),
    games: 0,
    tries,
    seconds,
  };
  bests.set(key, {
    ...best,
    games: best.games + 1,
    tries: Math.min(best.tries, tries),
    seconds: Math.min(best.seconds, seconds),
  });
}

function countStandings(
  standings: Map<string, Standing>,
  names: readonly string[],
  outcome: Outcome,
): void {
  names.forEach((name, seat) => {
    const standing = standings.get(name.toLowerCase()) ?? { name, games: 0, wins: 0, draws: 0 };
    standing.games++;
    if (outcome.kind === 'win' && outcome.seat === seat) standing.wins++;
    if (outcome.kind === 'draw' && outcome.seats.includes(seat)) standing.draws++;
    standings.set(name.toLowerCase(), standing);
  });
}

export function statsOf(library: Library, now: number): Stats {
  const attempts = firstAttempts(library.games('daily'));
  /** Only a person who cannot have known the deal sets a best. */
  const setsBest = ({ id, deal, setup }: GameRecord): boolean =>
    !setup.rules.seats.some(({ bot }) => bot) &&
    (deal.kind === 'daily' ? attempts.get(deal.seed)?.id === id : deal.kind !== 'chosen');

  const bests = new Map<string, Best>();
  const standings = new Map<string, Standing>();
  const recall: number[] = [];
  const recent: GameSummary[] = [];
  let [games, unfinished] = [0, 0];
  for (const record of library.games()) {
    const summary = summaryOf(record);
    if (recent.length < recentGames) recent.push(summary);
    if (!summary.outcome) {
      unfinished++;
      continue;
    }
    games++;
    const share = recall.length < chartedGames ? peoplesRecall(record) : undefined;
    if (share !== undefined) recall.unshift(share);
    if (summary.outcome.kind !== 'cleared')
      countStandings(standings, summary.players, summary.outcome);
    else if (setsBest(record)) countBest(bests, record, summary.outcome.tries);
  }
  return {
    games,
    unfinished,
    bests: [...bests.values()].sort((a, b) => a.par - b.par || (a.mode < b.mode ? -1 : 1)),
    players: [...standings.values()].sort((a, b) => b.wins - a.wins || a.games - b.games),
    recall,
    dailyStreak: streakOf(attempts, now),
    recent,
  };
}
