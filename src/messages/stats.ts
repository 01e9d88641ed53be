import { at, clamp, sum } from '../arrays.js';
import { presets } from '../config.js';
import { pairCount } from '../engine/size.js';
import type { DailyProgress } from '../progress/daily.js';
import type { GameSummary, Person, Stats } from '../progress/stats.js';
import { par } from '../strategy/exact-values.js';
import { padStart, truncate } from '../text/width.js';
import { deckName, gameTitle, nameOf, playerNames, seatName, sizeName, timeName } from './game.js';
import { dailySections, listSection } from './progress.js';
import { type Line, type Section, tableLines, toned } from './sections.js';
import type { Wording } from './wording.js';

const [chartRows, spokenGames] = [4, 5];

/** Bars from 0 to 100%, with a column for each game. */
function recallChart(recall: readonly number[], { t, lettering }: Wording, width: number): Line[] {
  const fills = lettering === 'unicode' ? [...' ▁▂▃▄▅▆▇█'] : [...' .#'];
  const steps = fills.length - 1;
  const gap = recall.length * 2 + 7 <= width ? ' ' : '';
  return [t.percent(1), '', t.percent(0.5), ''].map((label, row) => {
    const isBase = row === chartRows - 1;
    const bars = recall.map((share) => {
      const filled = Math.round((share * chartRows - (chartRows - 1 - row)) * steps);
      return at(fills, clamp(filled, isBase ? 1 : 0, steps));
    });
    return [
      { text: `${padStart(label, 5)} |`, tone: 'muted' },
      { text: bars.join(gap), tone: 'good' },
    ];
  });
}

function recallSection({ recall }: Person, wording: Wording, width: number): Section {
  const say = wording.t.stats;
  const latest = recall.at(-1);
  if (latest === undefined) return { lines: [] };
  const lines =
    wording.lettering === 'spoken'
      ? [say.recallSpoken(sum(recall) / recall.length, latest)]
      : [...recallChart(recall, wording, width), say.latestRecall(latest)];
  return { heading: say.recall(recall.length), lines };
}

export function gameEnding({ outcome, rules }: GameSummary, wording: Wording): string {
  const { t } = wording;
  if (!outcome) return t.stats.unfinished;
  if (outcome.kind === 'cleared') return t.tries(outcome.tries);
  return outcome.kind === 'win' ? t.stats.won(nameOf(rules, outcome.seat, wording)) : t.stats.drawn;
}

/** Its size, and the one word that best tells it from others. */
export function gameKind({ rules, deck, daily }: GameSummary, wording: Wording): string {
  if (daily || deck === presets[rules.mode].deck)
    return gameTitle(rules, wording, daily ? 'counts' : undefined);
  return `${wording.lettering === 'spoken' ? deckName(deck, wording) : truncate(deckName(deck, wording), 16, '...')} ${sizeName(rules.size, wording)}`;
}

/** Names first and the ID last. By ear, only the latest few, and an end of the ID that is enough to type. */
function recentLines({ recent }: Person, wording: Wording, width: number): Line[] {
  const isSpoken = wording.lettering === 'spoken';
  const games = recent.slice(0, isSpoken ? spokenGames : undefined);
  const rows = games.map((game) => [
    isSpoken
      ? playerNames(game.rules.seats, wording)
      : truncate(playerNames(game.rules.seats, wording), 16, '...'),
    gameKind(game, wording),
    gameEnding(game, wording),
    wording.t.date(game.startedAt, isSpoken),
    isSpoken ? wording.t.stats.idSpoken([...game.id.slice(-4)].join(' ')) : game.id,
  ]);
  return tableLines(rows, wording, width).map((line, index) => {
    const { id } = at(games, index);
    return isSpoken ? line : [{ text: line.slice(0, -id.length) }, { text: id, tone: 'muted' }];
  });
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
      ? `${deckName(best.deck, wording)} ${sizeName(best.size, wording)}`
      : gameTitle(best, wording),
    t.stats.bestTries(best.tries, par(pairCount(best.size))),
    t.stats.fastest(timeName(best.seconds, wording)),
    t.games(best.games),
  ]);
  return [
    {
      lines: [
        t.stats.totals(games, unfinished),
        ...(contests > 0 ? [toned('good', t.stats.contests(wins, draws, contests))] : []),
      ],
    },
    { heading: t.stats.bests, lines: tableLines(bests, wording, width) },
    ...person.lists.map((list) => listSection(list, wording)),
    recallSection(person, wording, width),
    ...(daily && person.hasPlayedDaily ? dailySections(daily, wording) : []),
    { heading: t.stats.recent, lines: recentLines(person, wording, width) },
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
  return [
    ...people.flatMap((person) => [
      { lines: [toned('bright', wording.t.stats.of(seatName(person.seat, wording)))] },
      ...personSections(person, undefined, wording, width),
    ]),
    ...(people.some(({ hasPlayedDaily }) => hasPlayedDaily) ? dailySections(daily, wording) : []),
  ];
}
