import { at } from '../arrays.js';
import { isAssisted } from '../engine/rules.js';
import { isPersonAlone, scoringOf } from '../engine/scoring.js';
import { peopleAmong, type SeatIndex } from '../engine/seats.js';
import type { NextStep } from '../progress/bests.js';
import type { Result } from '../store/result.js';
import { safeLine } from '../text/safe-text.js';
import { meaningLine, nameOf, scoreLine, sizeName, timeName } from './game.js';
import { listSection, streakLine } from './progress.js';
import { verdictMarks } from './review.js';
import { type Section, toned } from './sections.js';
import type { Wording } from './wording.js';

export function headline({ view, outcome }: Result, wording: Wording): string {
  const { t } = wording;
  const name = (seat: SeatIndex): string => nameOf(view.rules, seat, wording);
  if (!outcome) return `${t.result.unfinished} ${scoreLine(view, wording)}`;
  if (outcome.kind === 'cleared') return t.result.cleared(outcome.tries);
  if (outcome.kind === 'win') return t.result.win(name(outcome.seat), outcome.pairs);
  return t.result.draw(outcome.seats.map(name), outcome.pairs);
}

/** What goes before the headline. A game with help shows no memory. */
export function earned(
  { view: { rules }, review, outcome, beatenBest }: Result,
  { t }: Wording,
): string[] {
  const people = review.players.filter((_, seat) => !at(rules.seats, seat).bot);
  const isPerfect =
    outcome?.kind === 'cleared' &&
    !isAssisted(rules) &&
    people.length > 0 &&
    people.every(({ slips }) => slips === 0);
  return [
    ...(isPerfect ? [t.result.perfect] : []),
    ...(beatenBest ? [t.result.newBest(beatenBest)] : []),
  ];
}

export function parLines({ view, review, outcome }: Result, { t }: Wording): string[] {
  if (outcome?.kind !== 'cleared') return [];
  const over = Math.round((view.tries - review.par) * 10) / 10;
  const standing =
    over === 0 ? t.result.onPar : over > 0 ? t.result.overPar(over) : t.result.underPar(-over);
  return [`${standing} ${t.result.parIs(review.par)}`];
}

function memoryLines({ view: { rules }, review }: Result, wording: Wording): string[] {
  const say = wording.t.result;
  return peopleAmong(rules.seats).map((seat) => {
    const { chances, slips, lucky } = at(review.players, seat);
    const isAlone = isPersonAlone(rules);
    const name = nameOf(rules, seat, wording);
    const unmeasured = isAlone ? say.youHadNoChance : say.hadNoChance(name);
    const measured = isAlone
      ? say.youRemembered(chances - slips, chances)
      : say.remembered(name, chances - slips, chances);
    if (rules.seats[seat]?.assisted && chances === 0) return say.wasHelped(name);
    return `${chances === 0 ? unmeasured : measured} ${say.slipsAndLuck(slips, lucky)}`;
  });
}

function timeLine({ seconds, seed }: Result, wording: Wording): string {
  const time = wording.t.result.time(timeName(seconds, wording));
  return seed === undefined ? time : `${time} ${wording.t.seed(safeLine(seed))}`;
}

/** The day's counted result, and its tries one by one. Neither gives a card away. */
export function shareLines({ daily }: Result, wording: Wording): string[] {
  if (!daily?.counted.outcome) return [];
  const { view, review, seconds, date = '' } = daily.counted;
  const line = wording.t.daily.share(
    date,
    view.tries,
    review.par,
    at(review.players, 0).slips,
    timeName(seconds, wording),
  );
  const { lettering } = wording;
  return lettering === 'spoken'
    ? [line]
    : [line, review.tries.map(({ verdict }) => verdictMarks[verdict][lettering]).join('')];
}

function dailySection(result: Result, wording: Wording): Section {
  const { id, daily } = result;
  const { t } = wording;
  if (!daily) return { lines: [] };
  return {
    heading: daily.counted.id === id ? t.daily.toShare : t.daily.firstCounts,
    lines: [...shareLines(result, wording), streakLine(daily, wording)],
  };
}

/** How each person's memory did, the time and the seed. */
export function detailSections(result: Result, wording: Wording): Section[] {
  return [{ lines: memoryLines(result, wording) }, { lines: [timeLine(result, wording)] }];
}

/** In a game for several, nobody's slips are read out to the others: they wait in the review. */
export function keepsDetailsBack({ view }: Result): boolean {
  return scoringOf(view.rules) !== 'solo';
}

/** All that follows the headline. */
export function resultSections(
  result: Result,
  wording: Wording,
  withDetails = !keepsDetailsBack(result),
): Section[] {
  return [
    { lines: [...parLines(result, wording), ...(withDetails ? memoryLines(result, wording) : [])] },
    {
      heading: wording.t.result.toPractise,
      lines: result.toPractise.map((pair) => meaningLine(pair, wording)),
    },
    ...(result.lists ?? []).map((list) => listSection(list, wording)),
    dailySection(result, wording),
    { lines: withDetails ? [toned('muted', timeLine(result, wording))] : [] },
  ];
}

export function nextStepName(step: NextStep, wording: Wording): string {
  const { t } = wording;
  return 'size' in step
    ? t.result.trySize(sizeName(step.size, wording))
    : t.result.tryLevel(t.levels[step.level]);
}
