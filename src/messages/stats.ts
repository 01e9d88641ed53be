import { at, clamp, sum } from '../arrays.js';
import { presets } from '../config.js';
import { botLevels } from '../engine/seats.js';
import { pairCount } from '../engine/size.js';
import type { DailyProgress } from '../stats/daily.js';
import type { Person, Stats } from '../stats/stats.js';
import type { GameSummary } from '../stats/summary.js';
import { par } from '../strategy/exact-values.js';
import { padStart } from '../text/width.js';
import { dailySections } from './daily.js';
import { gameTitle, labelName, nameOf, playerNames, seatName } from './game.js';
import { listSections } from './lists.js';
import { type Line, type Section, tableLines, toned } from './sections.js';
import type { Wording } from './wording.js';

const chartRows = 4;
const axisLabelWidth = 5;
/** The labels, and the " |" after them. */
const axisWidth = axisLabelWidth + 2;
const spokenGames = 5;

/** Bars from 0 to 100%, with a column for each game. */
function recallChart(recall: readonly number[], { t, lettering }: Wording, width: number): Line[] {
  const fills = lettering === 'unicode' ? [...' ▁▂▃▄▅▆▇█'] : [...' .#'];
  const steps = fills.length - 1;
  const hasRoomForGaps = recall.length * 2 + axisWidth <= width;
  const labels = [t.percent(1), '', t.percent(0.5), ''];
  return labels.map((label, row) => {
    const rowsBelow = chartRows - 1 - row;
    // Even a game of 0% leaves a mark on the bottom row.
    const leastFill = rowsBelow === 0 ? 1 : 0;
    const bars = recall.map((share) => {
      const fill = Math.round((share * chartRows - rowsBelow) * steps);
      return at(fills, clamp(fill, leastFill, steps));
    });
    return [
      { text: `${padStart(label, axisLabelWidth)} |`, tone: 'muted' },
      { text: bars.join(hasRoomForGaps ? ' ' : ''), tone: 'good' },
    ];
  });
}

function recallSection({ recall }: Person, wording: Wording, width: number): Section {
  const say = wording.t.stats;
  const latest = recall.at(-1);
  if (latest === undefined) return { lines: [] };
  const lines = wording.phrases.either(
    [...recallChart(recall, wording, width), say.latestRecall(latest)],
    [say.recallSpoken(sum(recall) / recall.length, latest)],
  );
  return { heading: say.recall(recall.length), lines };
}

export function gameEnding({ outcome, rules }: GameSummary, wording: Wording): string {
  const { t } = wording;
  if (!outcome) return t.stats.unfinished;
  if (outcome.kind === 'cleared') return t.tries(outcome.tries);
  return outcome.kind === 'win' ? t.stats.won(nameOf(rules, outcome.seat, wording)) : t.stats.drawn;
}

/** A game's size, and the one word that best tells it from others. */
export function gameLabel({ rules, deck, date }: GameSummary, wording: Wording): string {
  if (date || (deck.source === 'built-in' && deck.name === presets[rules.mode].deck)) {
    return gameTitle(rules, wording, date ? 'counts' : undefined);
  }
  const name = wording.phrases.cell(labelName(deck, wording));
  return `${name} ${wording.phrases.size(rules.size)}`;
}

export function gameRow(game: GameSummary, wording: Wording): string[] {
  return [
    playerNames(game.rules.seats, wording),
    gameLabel(game, wording),
    gameEnding(game, wording),
    wording.phrases.date(game.startedAt),
  ];
}

/** In print each game has its ID, which `memory replay` takes. Only the latest few are read aloud. */
function recentLines({ recent }: Person, wording: Wording, width: number): Line[] {
  const rows = wording.phrases.either(
    recent.map((game) => [...gameRow(game, wording), game.id]),
    recent.slice(0, spokenGames).map((game) => gameRow(game, wording)),
  );
  return tableLines(rows, wording, width);
}

function duelLines({ duels }: Person, wording: Wording, width: number): Line[] {
  const { t } = wording;
  const rows = botLevels.flatMap((level) => {
    const record = duels.get(level);
    return record ? [[t.levels[level], t.stats.record(record.won, record.drawn, record.lost)]] : [];
  });
  return tableLines(rows, wording, width, ': ');
}

export function peopleIn({ people }: Stats): Person[] {
  return people.filter(({ hasPage }) => hasPage);
}

/** `daily` is left out where it has been given already: the daily deal is everyone's. */
export function personSections(
  person: Person,
  daily: DailyProgress | undefined,
  wording: Wording,
  width: number,
): Section[] {
  const { t } = wording;
  const { games, unfinished, contests, wins, draws } = person;
  const bests = person.bests.map((best) => [
    best.deck
      ? `${labelName(best.deck, wording)} ${wording.phrases.size(best.size)}`
      : gameTitle(best, wording),
    t.stats.bestTries(best.tries, par(pairCount(best.size))),
    t.stats.fastest(wording.phrases.time(best.seconds)),
    t.games(best.games),
  ]);
  const { days, streak } = person.quizzes;
  const onlyQuizzes = days > 0 && games + unfinished === 0;
  const totals: Line[] = onlyQuizzes ? [] : [t.stats.totals(games, unfinished)];
  if (contests > 0) totals.push(toned('good', t.stats.contests(wins, draws, contests)));
  return [
    { lines: totals },
    {
      heading: t.stats.quizzes,
      lines: days > 0 ? [t.stats.quizDays(days), t.stats.quizStreak(streak)] : [],
    },
    { heading: t.stats.duels, lines: duelLines(person, wording, width) },
    { heading: t.stats.bests, lines: tableLines(bests, wording, width) },
    ...listSections(person.lists, wording),
    recallSection(person, wording, width),
    ...(daily && person.hasPlayedDaily ? dailySections(daily, wording) : []),
  ];
}

/** Each of these people in turn, under their name. */
export function statsSections(
  people: readonly Person[],
  daily: DailyProgress,
  wording: Wording,
  width: number,
): Section[] {
  if (people.length === 0) return [{ lines: [wording.t.stats.none] }];
  const pages = people.flatMap((person) => {
    const title = wording.t.stats.of(seatName(person.seat, wording));
    return [
      { lines: [toned('bright', title)] },
      ...personSections(person, undefined, wording, width),
      { heading: wording.t.stats.recent, lines: recentLines(person, wording, width) },
    ];
  });
  const showsDaily = people.some(({ hasPlayedDaily }) => hasPlayedDaily);
  return showsDaily ? [...pages, ...dailySections(daily, wording)] : pages;
}
