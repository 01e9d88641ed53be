import { at, chunks, range } from '../arrays.js';
import { pairCount } from '../engine/size.js';
import type { DailyProgress } from '../progress/daily.js';
import type { ListProgress } from '../progress/learning.js';
import { dayLength, utcDate } from '../saves/record.js';
import { dailyDeal } from '../store/dealer.js';
import { par } from '../strategy/exact-values.js';
import { padStart } from '../text/width.js';
import { deckName, seatName } from './game.js';
import { type Line, type Section, type Span, type Tone, toned } from './sections.js';
import type { Wording } from './wording.js';

const [barWidth, weeksShown, dayWidth] = [24, 5, 5];

function bar(length: number, { lettering }: Wording, isFull = true): string {
  return at(lettering === 'ascii' ? '.#' : '░█', Number(isFull)).repeat(length);
}

export function listSection(
  { name, player, known, learning, unmet, hardest }: ListProgress,
  wording: Wording,
): Section {
  const { t, lettering } = wording;
  const upTo = (count: number): number =>
    Math.ceil((count / (known + learning + unmet)) * barWidth);
  const meter: Line = [
    { text: bar(upTo(known), wording), tone: 'good' },
    { text: bar(upTo(known + learning) - upTo(known), wording, false), tone: 'bright' },
    {
      text: (lettering === 'ascii' ? '_' : '·').repeat(barWidth - upTo(known + learning)),
      tone: 'muted',
    },
  ];
  const words = hardest.map(([front]) => front.text);
  return {
    heading: t.stats.listOf(seatName({ name: player }, wording), deckName(name, wording)),
    lines: [
      ...(lettering === 'spoken' ? [] : [meter]),
      t.stats.words(known, learning, unmet),
      ...(words.length > 0 ? [t.stats.hardest(words)] : []),
    ],
  };
}

export function streakLine({ streak, bestStreak }: DailyProgress, { t }: Wording): string {
  return `${t.daily.streak(streak)} ${t.daily.bestStreak(bestStreak)}`;
}

const toneOf = (tries: number): Tone =>
  tries <= par(pairCount(dailyDeal.size)) ? 'good' : 'bright';

/** The latest weeks from Monday to Sunday, with the tries of each day that was played. */
function calendar({ today, tries }: DailyProgress, wording: Wording): Line[] {
  const { t, lettering } = wording;
  const end = Date.parse(today);
  const length = 7 * (weeksShown - 1) + ((new Date(end).getUTCDay() + 6) % 7) + 1;
  const days = range(length).map((index) => end - (length - 1 - index) * dayLength);
  if (lettering === 'spoken')
    return [t.daily.daysPlayed(days.filter((day) => tries.has(utcDate(day))).length, length)];
  const cell = (day: number): Span => {
    const count = tries.get(utcDate(day));
    return {
      text: padStart(`${count ?? (lettering === 'ascii' ? '.' : '·')}`, dayWidth),
      tone: count ? toneOf(count) : 'muted',
    };
  };
  return [
    toned('muted', t.daily.triesSince(at(days, 0))),
    toned(
      'muted',
      days
        .slice(0, 7)
        .map((day) => padStart(t.weekday(day), dayWidth))
        .join(''),
    ),
    ...chunks(days.map(cell), 7),
  ];
}

function spread({ tries }: DailyProgress, wording: Wording): Line[] {
  const days = new Map<number, number>();
  for (const count of tries.values()) days.set(count, (days.get(count) ?? 0) + 1);
  const most = Math.max(barWidth, ...days.values());
  return [...days]
    .sort(([a], [b]) => a - b)
    .map(([count, times]) =>
      wording.lettering === 'spoken'
        ? wording.t.daily.triesOnDays(count, times)
        : [
            { text: `${padStart(`${count}`, dayWidth)} ` },
            { text: bar(Math.ceil((times / most) * barWidth), wording), tone: toneOf(count) },
            { text: ` ${times}` },
          ],
    );
}

export function dailySections(daily: DailyProgress, wording: Wording): Section[] {
  if (daily.tries.size === 0) return [];
  return [
    {
      heading: wording.t.menu.daily,
      lines: [streakLine(daily, wording), ...calendar(daily, wording)],
    },
    { heading: wording.t.daily.spread, lines: spread(daily, wording) },
  ];
}
