import { chunks, range } from '../arrays.js';
import { pairCount } from '../engine/size.js';
import { dailyDeal } from '../games/daily-deal.js';
import type { DailyProgress } from '../stats/daily.js';
import type { GameSummary } from '../stats/summary.js';
import { par } from '../strategy/exact-values.js';
import { dayLength, utcDate } from '../system/dates.js';
import { padStart } from '../text/width.js';
import { barWidth, signsFor } from './bars.js';
import { type Line, type Section, type Span, type Tone, toned } from './sections.js';
import type { Wording } from './wording.js';

const weeksShown = 5;
const daysInWeek = 7;
const dayWidth = 5;

export function streakLine({ streak, bestStreak }: DailyProgress, { t }: Wording): string {
  return `${t.daily.streak(streak)} ${t.daily.bestStreak(bestStreak)}`;
}

/** Luck has a hand in the tries, so no day is marked as a bad one. */
function toneOf({
  tries,
  isFlawless,
}: Pick<GameSummary, 'tries' | 'isFlawless'>): Tone | undefined {
  return isFlawless || tries <= par(pairCount(dailyDeal.size)) ? 'good' : undefined;
}

/** The latest weeks from Monday to Sunday, with the tries of each day that was played. */
function calendar({ today, days: results }: DailyProgress, wording: Wording): Line[] {
  const { t, phrases } = wording;
  const end = Date.parse(today);
  // `getUTCDay` counts from Sunday.
  const daysSinceMonday = (new Date(end).getUTCDay() + 6) % daysInWeek;
  const length = daysInWeek * (weeksShown - 1) + daysSinceMonday + 1;
  const start = end - (length - 1) * dayLength;
  const days = range(length).map((index) => start + index * dayLength);
  const played = days.filter((day) => results.has(utcDate(day)));
  const cell = (day: number): Span => {
    const result = results.get(utcDate(day));
    return {
      text: padStart(`${result?.tries ?? signsFor(wording).unplayed}`, dayWidth),
      tone: result ? toneOf(result) : 'muted',
    };
  };
  const weekdays = days.slice(0, daysInWeek).map((day) => padStart(t.dailyWeekday(day), dayWidth));
  const weeks = [
    toned('muted', t.daily.triesSince(start)),
    toned('muted', weekdays.join('')),
    ...chunks(days.map(cell), daysInWeek),
  ];
  return phrases.either<Line[]>(weeks, [t.daily.daysPlayed(played.length, length)]);
}

/** A bar for each number of tries, showing on how many days the deal took that many. */
function spread(daily: DailyProgress, wording: Wording): Line[] {
  const daysByTries = new Map<number, number>();
  for (const { tries } of daily.days.values()) {
    daysByTries.set(tries, (daysByTries.get(tries) ?? 0) + 1);
  }
  const daysInFullBar = Math.max(barWidth, ...daysByTries.values());
  const fewestTriesFirst = [...daysByTries].sort(([a], [b]) => a - b);
  return fewestTriesFirst.map(([tries, days]) => {
    const length = Math.ceil((days / daysInFullBar) * barWidth);
    const bar: Line = [
      { text: padStart(`${tries}`, dayWidth) + ' ' },
      { text: signsFor(wording).full.repeat(length), tone: 'heading' },
      { text: ` ${days}` },
    ];
    return wording.phrases.either<Line>(bar, wording.t.daily.triesOnDays(tries, days));
  });
}

export function dailySections(daily: DailyProgress, wording: Wording): Section[] {
  if (daily.days.size === 0) return [];
  return [
    {
      heading: wording.t.menu.daily,
      lines: [streakLine(daily, wording), ...calendar(daily, wording)],
    },
    { heading: wording.t.daily.spread, lines: spread(daily, wording) },
  ];
}
