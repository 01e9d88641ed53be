import { at } from '../arrays.js';
import { isAssisted } from '../engine/rules.js';
import { isPersonAlone, scoringOf } from '../engine/scoring.js';
import { peopleAmong, type SeatIndex } from '../engine/seats.js';
import type { Result } from '../games/result.js';
import type { NextStep } from '../stats/advance.js';
import { safeLine } from '../text/safe-text.js';
import { meaningLine, nameOf, scoreLine, sizeName, timeName } from './game.js';
import { listSections, streakLine } from './progress.js';
import { adviceSections, triesInWords, verdictMarks } from './review.js';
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

/** Praise that goes before the headline. A game with help says nothing of anyone's memory. */
export function earned({ view, review, outcome, beatenBest }: Result, { t }: Wording): string[] {
  const { rules } = view;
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

function standingAgainstPar(tries: number, par: number, { t }: Wording): string {
  const over = Math.round((tries - par) * 10) / 10;
  if (over === 0) return t.result.onPar;
  return over > 0 ? t.result.overPar(over) : t.result.underPar(-over);
}

export function parLines({ view, review, outcome }: Result, wording: Wording): string[] {
  if (outcome?.kind !== 'cleared') return [];
  const standing = standingAgainstPar(view.tries, review.par, wording);
  return [`${standing} ${wording.t.result.parIs(review.par)}`];
}

function memoryLines({ view, review }: Result, wording: Wording): string[] {
  const { rules } = view;
  const say = wording.t.result;
  const isAlone = isPersonAlone(rules);
  const recallSentence = (name: string, taken: number, chances: number): string => {
    if (chances === 0) return isAlone ? say.youHadNoChance : say.hadNoChance(name);
    return isAlone ? say.youRemembered(taken, chances) : say.remembered(name, taken, chances);
  };
  return peopleAmong(rules.seats).map((seat) => {
    const { chances, slips, lucky } = at(review.players, seat);
    const name = nameOf(rules, seat, wording);
    if (rules.seats[seat]?.assisted && chances === 0) return say.wasHelped(name);
    return `${recallSentence(name, chances - slips, chances)} ${say.slipsAndLuck(slips, lucky)}`;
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
  const { t, lettering } = wording;
  const { slips } = at(review.players, 0);
  const line = t.daily.share(date, view.tries, review.par, slips, timeName(seconds, wording));
  if (lettering === 'spoken') return [line];
  const marks = review.tries.map(({ verdict }) => verdictMarks[verdict][lettering]);
  return [line, marks.join('')];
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

/** A listener cannot skim, so what matters most comes first, and the seed last. */
export function heardReviewSections(result: Result, wording: Wording): Section[] {
  return [
    { lines: memoryLines(result, wording) },
    ...adviceSections(result, wording),
    triesInWords(result, wording),
    { lines: [timeLine(result, wording)] },
  ];
}

/** In a game for several, nobody's slips are read out to the others: they wait in the review. */
export function keepsDetailsBack({ view }: Result): boolean {
  return scoringOf(view.rules) !== 'solo';
}

/** Where a game leaves its players' words, or the daily deal. */
export function progressSections(result: Result, wording: Wording): Section[] {
  const toPractise = result.toPractise.map((pair) => meaningLine(pair, wording));
  return [
    { heading: wording.t.result.toPractise, lines: toPractise },
    ...listSections(result.lists ?? [], wording),
    dailySection(result, wording),
  ];
}

/** All that follows the headline, in lines. */
export function resultSections(
  result: Result,
  wording: Wording,
  withDetails = !keepsDetailsBack(result),
): Section[] {
  const memory = withDetails ? memoryLines(result, wording) : [];
  return [
    { lines: [...parLines(result, wording), ...memory] },
    ...progressSections(result, wording),
    { lines: withDetails ? [toned('muted', timeLine(result, wording))] : [] },
  ];
}

export function nextStepName(step: NextStep, wording: Wording): string {
  const { t } = wording;
  return 'size' in step
    ? t.result.trySize(sizeName(step.size, wording))
    : t.result.tryLevel(t.levels[step.level]);
}
