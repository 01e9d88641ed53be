import { type Rules, withWonCards } from '../engine/rules.js';
import { firstPerson, isNamed, personKey, type Seat, withHelp } from '../engine/seats.js';
import type { GameRecord } from '../saves/record.js';
import { dailyProgress, firstAttempts, sinceLastGap } from '../stats/daily.js';
import type { GameSummary } from '../stats/summary.js';
import { utcDate } from '../system/dates.js';
import type { Host } from './host.js';
import { openDeck } from './open-deck.js';
import type { Plan } from './plan.js';
import { resumePlan } from './resume.js';

/** Everyone's daily deal is the same for good, so it does not follow the presets. */
export const dailyDeal = {
  size: { rows: 4, columns: 4 },
  decks: { classic: 'numbers', solitaire: 'letters' },
} as const;

/** Whether a game is the day's attempt that counts. */
export type DailyStatus = 'counts' | 'repeat';

function attemptOn({ history }: Host, date: string): GameSummary | undefined {
  return firstAttempts(history.games('daily'), date).get(date);
}

export function todaysAttempt(host: Host): GameSummary | undefined {
  return attemptOn(host, utcDate(host.clock.now()));
}

export function dailyStatus(host: Host, { id, deal }: GameRecord): DailyStatus | undefined {
  if (deal.kind !== 'daily') return undefined;
  const first = attemptOn(host, deal.seed);
  return !first || first.id === id ? 'counts' : 'repeat';
}

/** Where a daily deal was finished in this run: the attempt that counts for its day, if that is finished. */
export function dailyToShare(host: Host): GameSummary | undefined {
  const date = host.history.thisRun('daily').find(({ outcome }) => outcome)?.date;
  const counted = date === undefined ? undefined : attemptOn(host, date);
  return counted?.outcome ? counted : undefined;
}

export function dailyStreak({ history, clock }: Host): number {
  const now = clock.now();
  return dailyProgress(firstAttempts(sinceLastGap(history.games('daily'), now)), now).streak;
}

/** Only two people with names of their own are known to be different people. */
function areDifferentPeople(one: Seat, other: Seat): boolean {
  return isNamed(one) && isNamed(other) && personKey(one.name) !== personKey(other.name);
}

/**
 * Today's deal. Where the first attempt is not another's, it goes on, or shows its result again. Of a
 * player's own rules, only those that cannot change the deal or the score carry over.
 */
export async function dailyPlan(host: Host, own: Rules): Promise<Plan> {
  const { mode, seats, reveal, wonCards } = own;
  const person = withHelp(firstPerson(seats), false);
  const attempt = todaysAttempt(host);
  const isOwn = attempt && !areDifferentPeople(person, firstPerson(attempt.rules.seats));
  if (isOwn && !attempt.outcome) return resumePlan(host, attempt.id);
  const rules = { mode, size: dailyDeal.size, seats: [person], goAgain: false, reveal };
  return {
    rules: withWonCards(rules, wonCards),
    deck: await openDeck(host, dailyDeal.decks[mode]),
    deal: { kind: 'daily', seed: utcDate(host.clock.now()) },
    record: isOwn ? host.history.recordOf(attempt.id) : undefined,
  };
}
