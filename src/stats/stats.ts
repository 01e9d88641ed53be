import { at, entryIn } from '../arrays.js';
import type { Outcome } from '../engine/scoring.js';
import {
  type BotLevel,
  peopleAmong,
  personKey,
  type Seat,
  type SeatIndex,
} from '../engine/seats.js';
import { type ListProgress, progressInEveryList } from '../learning/list-progress.js';
import type { Notebook } from '../learning/notes.js';
import { type QuizDays, quizDaysIn } from '../learning/today.js';
import type { ListContents } from '../learning/words.js';
import { recallOf } from '../strategy/review.js';
import { type Best, mergeBests } from './bests.js';
import { type DailyProgress, dailyProgress, firstAttempts } from './daily.js';
import { type Duel, duelIn, type GameSummary } from './summary.js';

/** What is counted both for everyone together and for each person. */
interface Totals {
  /** The number finished. */
  games: number;
  unfinished: number;
  /** In the latest finished games that gave a chance, the oldest first. */
  readonly recall: number[];
  readonly recent: GameSummary[];
}

export interface Person extends Totals {
  readonly seat: Seat;
  /** False for a computer that has only ever been someone's opponent. */
  hasPage: boolean;
  hasPlayedDaily: boolean;
  bests: Best[];
  contests: number;
  wins: number;
  draws: number;
  /** Against one computer at a time. */
  readonly duels: Map<BotLevel, Record<Duel['ending'], number>>;
  lists: readonly ListProgress[];
  quizzes: QuizDays;
}

export interface Stats extends Totals {
  /** Whoever played last comes first. */
  readonly people: readonly Person[];
  readonly daily: DailyProgress;
}

const recentGames = 10;
const chartedGames = 30;

const newTotals = (): Totals => ({ games: 0, unfinished: 0, recall: [], recent: [] });

function countGame(totals: Totals, summary: GameSummary, seats: readonly SeatIndex[]): void {
  if (totals.recent.length < recentGames) totals.recent.push(summary);
  if (!summary.outcome) {
    totals.unfinished++;
    return;
  }
  totals.games++;
  const people = seats.filter((seat) => !summary.rules.seats[seat]?.bot);
  if (people.length === 0 || totals.recall.length === chartedGames) return;
  const recall = recallOf(people.map((seat) => at(summary.players, seat)));
  if (recall !== undefined) totals.recall.unshift(recall);
}

function countContest(person: Person, seat: SeatIndex, outcome: Outcome | null): void {
  if (!outcome || outcome.kind === 'cleared') return;
  person.contests++;
  if (outcome.kind === 'win' && outcome.seat === seat) person.wins++;
  if (outcome.kind === 'draw' && outcome.seats.includes(seat)) person.draws++;
}

function countDuel({ duels }: Person, { level, ending }: Duel): void {
  const record = entryIn(duels, level, () => ({ won: 0, drawn: 0, lost: 0 }));
  record[ending]++;
}

/** One pass over games given newest first. */
export function statsOf(
  games: Iterable<GameSummary>,
  now: number,
  notebooks: readonly Notebook[] = [],
  files: readonly ListContents[] = [],
): Stats {
  const all = newTotals();
  const people = new Map<string, Person>();
  const dailyGames: GameSummary[] = [];
  const personAt = (seat: Seat): Person =>
    entryIn(people, personKey(seat.name), () => ({
      ...newTotals(),
      seat,
      hasPage: false,
      hasPlayedDaily: false,
      bests: [],
      contests: 0,
      wins: 0,
      draws: 0,
      duels: new Map(),
      lists: [],
      quizzes: { days: 0, streak: 0 },
    }));

  function countBest({ best, rules }: GameSummary): void {
    if (best) personAt(at(rules.seats, 0)).bests.push(best);
  }

  for (const summary of games) {
    const { seats } = summary.rules;
    seats.forEach((seat, index) => countContest(personAt(seat), index, summary.outcome));
    countGame(all, summary, peopleAmong(seats));
    for (const seat of peopleAmong(seats)) {
      const person = personAt(at(seats, seat));
      person.hasPage = true;
      person.hasPlayedDaily ||= summary.date !== undefined;
      countGame(person, summary, [seat]);
    }
    const duel = duelIn(summary);
    if (duel) countDuel(personAt(duel.person), duel);
    if (summary.date) dailyGames.push(summary);
    else countBest(summary);
  }
  for (const notebook of notebooks) {
    const lists = progressInEveryList(notebook, files);
    if (lists.length === 0) continue;
    const person = personAt({ name: notebook.person });
    person.hasPage = true;
    person.lists = lists;
    person.quizzes = quizDaysIn(notebook, now);
  }
  const attempts = firstAttempts(dailyGames);
  attempts.forEach(countBest);

  for (const person of people.values()) person.bests = mergeBests(person.bests);
  return { ...all, people: [...people.values()], daily: dailyProgress(attempts, now) };
}
