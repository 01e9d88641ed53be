import { chunks, range } from '../arrays.js';
import { writtenFace } from '../decks/kinds.js';
import { pairCount } from '../engine/size.js';
import { dailyDeal } from '../games/daily-deal.js';
import { countOf, hardestIn, type ListProgress } from '../learning/list-progress.js';
import { canBeAsked } from '../learning/quiz.js';
import { isDue, type Word } from '../learning/words.js';
import { dayLength, utcDate } from '../saves/record.js';
import type { DailyProgress } from '../stats/daily.js';
import type { GameSummary } from '../stats/summary.js';
import { par } from '../strategy/exact-values.js';
import { padStart } from '../text/width.js';
import { seatName } from './game.js';
import { type Line, type Section, type Span, type Tone, toned } from './sections.js';
import type { Wording } from './wording.js';

const barWidth = 24;
const weeksShown = 5;
const daysInWeek = 7;
const dayWidth = 5;

const unicodeSigns = { full: '█', partial: '░', empty: '·', unplayed: '·' };
const asciiSigns = { full: '#', partial: '.', empty: '_', unplayed: '.' };

function signsFor({ lettering }: Wording): typeof unicodeSigns {
  return lettering === 'ascii' ? asciiSigns : unicodeSigns;
}

type Words = Pick<ListProgress, 'words' | 'unlisted'>;

/** One bar: the words known, those being learnt, and those not yet met. */
function meter(list: Words, wording: Wording): Line {
  const signs = signsFor(wording);
  const known = countOf(list, 'known');
  const met = known + countOf(list, 'learning');
  const all = Math.max(1, met + countOf(list, 'new'));
  const endOf = (count: number): number => Math.ceil((count / all) * barWidth);
  return [
    { text: signs.full.repeat(endOf(known)), tone: 'good' },
    { text: signs.partial.repeat(endOf(met) - endOf(known)), tone: 'bright' },
    { text: signs.empty.repeat(barWidth - endOf(met)), tone: 'muted' },
  ];
}

function countsLine(list: Words, { t }: Wording): string {
  const say = t.stats.words;
  const aside = countOf(list, 'aside');
  const parts = [
    say.known(countOf(list, 'known')),
    say.learning(countOf(list, 'learning')),
    say.unmet(countOf(list, 'new')),
    aside > 0 && say.aside(aside),
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

export function dueLine(words: readonly Word[], now: number, { t }: Wording): string {
  const askable = words.filter(({ pair }) => canBeAsked(pair));
  const due = askable.filter((word) => isDue(word, now));
  return t.quiz.dueToday(due.length, countOf({ words: askable, unlisted: 0 }, 'new'));
}

/** Games alone make no word known, which someone who has only played needs to be told. */
function awaitsAQuiz({ words }: Words): boolean {
  const isMet = ({ pair, playedAt }: Word): boolean => playedAt !== undefined && canBeAsked(pair);
  return words.some(isMet) && words.every(({ askedAt }) => askedAt === undefined);
}

/** Lists that share a name are told apart by their folders. */
export function listSections(lists: readonly ListProgress[], wording: Wording): Section[] {
  const { t, phrases } = wording;
  return lists.map((list) => {
    const { name, folder, player } = list;
    const isShared = lists.some((other) => other.name === name && other.folder !== folder);
    const title = phrases.fileName(name) + (isShared && folder ? ` (${folder})` : '');
    const words = hardestIn(list, wording.isForPrograms ?? false).map(([front]) =>
      writtenFace(front),
    );
    return {
      heading: t.stats.listOf(seatName({ name: player }, wording), title),
      lines: [
        ...phrases.either([meter(list, wording)], []),
        countsLine(list, wording),
        ...(awaitsAQuiz(list) ? [t.stats.quizConfirms] : []),
        ...(words.length > 0 ? [t.stats.hardest(words)] : []),
      ],
    };
  });
}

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
