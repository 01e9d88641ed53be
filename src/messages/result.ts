import { at } from '../arrays.js';
import { isAssisted } from '../engine/rules.js';
import { isPersonAlone, scoringOf } from '../engine/scoring.js';
import { peopleAmong, type SeatIndex } from '../engine/seats.js';
import { pairCount } from '../engine/size.js';
import type { Result } from '../games/result.js';
import type { NextStep } from '../stats/advance.js';
import type { GameSummary } from '../stats/summary.js';
import { par } from '../strategy/exact-values.js';
import { safeLine } from '../text/safe-text.js';
import { streakLine } from './daily.js';
import { meaningLine, nameOf, scoreLine, tallyLines } from './game.js';
import { listSections } from './lists.js';
import { adviceSections, signOf, triesSection } from './review.js';
import type { Section } from './sections.js';
import type { Wording } from './wording.js';

export function headline({ view, outcome }: Result, wording: Wording): string {
  const { t } = wording;
  const name = (seat: SeatIndex): string => nameOf(view.rules, seat, wording);
  if (!outcome) return `${t.result.unfinished} ${scoreLine(view, wording)}`;
  if (outcome.kind === 'cleared') return t.result.cleared(outcome.tries);
  if (outcome.kind === 'win') return t.result.win(name(outcome.seat), outcome.pairs);
  return t.result.draw(outcome.seats.map(name), outcome.pairs);
}

/** The headline for those who played together, and for a child alone, says nothing of tries. */
export function cheer(result: Result, wording: Wording): string {
  const { rules } = result.view;
  const scoring = scoringOf(rules);
  const pairs = pairCount(rules.size);
  if (scoring === 'together') return wording.t.result.wellDone(pairs);
  return scoring === 'solo' && rules.forChildren
    ? wording.t.result.allFound(pairs)
    : headline(result, wording);
}

/** Praise that goes before the headline. A game with help says nothing of anyone's memory. */
function praiseFor(
  { view, review, outcome, beatenBest, inPlay }: Result,
  { t }: Wording,
): string[] {
  // A game of words tests their places, and must not seem to praise a knowledge of them.
  const perfect = inPlay.meanings ? t.result.everyPlace : t.result.perfect;
  const { rules } = view;
  const people = review.players.filter((_, seat) => !at(rules.seats, seat).bot);
  const isPerfect =
    outcome?.kind === 'cleared' &&
    !isAssisted(rules) &&
    people.length > 0 &&
    people.every(({ slips }) => slips === 0);
  return [...(isPerfect ? [perfect] : []), ...(beatenBest ? [t.result.newBest(beatenBest)] : [])];
}

function standingAgainstPar(tries: number, par: number, { t }: Wording): string {
  const over = Math.round((tries - par) * 10) / 10;
  if (over === 0) return t.result.onPar;
  return over > 0 ? t.result.overPar(over) : t.result.underPar(-over);
}

export function parLines({ view, review, outcome }: Result, wording: Wording): string[] {
  if (outcome?.kind !== 'cleared' || view.rules.forChildren) return [];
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
  const time = wording.t.result.time(wording.phrases.time(seconds));
  return seed === undefined ? time : `${time} ${wording.t.seed(safeLine(seed))}`;
}

/** The day's counted result, and its tries one by one. Neither gives a card away. */
export function shareLines(game: GameSummary, wording: Wording): string[] {
  const { rules, tries, players, verdicts, seconds, date = '' } = game;
  const { t, phrases } = wording;
  const { slips } = at(players, 0);
  const line = t.daily.share(
    date,
    tries,
    par(pairCount(rules.size)),
    slips,
    wording.phrases.time(seconds),
  );
  const signs = verdicts.map((verdict) => signOf(verdict, wording));
  return phrases.either([line, signs.join('')], [line]);
}

function dailySection(result: Result, wording: Wording): Section {
  const { id, daily } = result;
  const { t } = wording;
  if (!daily) return { lines: [] };
  return {
    heading: daily.counted.id === id ? t.daily.toShare : t.daily.firstCounts,
    lines: [
      ...(daily.counted.outcome ? shareLines(daily.counted, wording) : []),
      streakLine(daily, wording),
    ],
  };
}

/** The game try by try, and what could have been better. */
export function reviewSections(result: Result, wording: Wording, width: number): Section[] {
  const memory = { lines: memoryLines(result, wording) };
  const time = { lines: [timeLine(result, wording)] };
  const tries = triesSection(result, wording, width);
  const advice = adviceSections(result, wording);
  // A listener cannot skim, so what matters most comes first, and the seed last.
  return wording.phrases.either([memory, time, tries, ...advice], [memory, ...advice, tries, time]);
}

/** Where a game leaves its players' words, or the daily deal. */
export function progressSections(result: Result, wording: Wording): Section[] {
  const toPractise = result.toPractise.map((pair) => meaningLine(pair, wording));
  return [
    {
      heading: wording.t.result.placesForgotten,
      lines: toPractise,
    },
    ...listSections(result.lists ?? [], wording),
    dailySection(result, wording),
  ];
}

/** A result in words. The full screen draws its `figures`, and shows the rest as it is. */
interface ResultText {
  readonly praise: readonly string[];
  readonly headline: string;
  readonly tally: readonly string[];
  readonly figures: Readonly<Record<'scores' | 'par' | 'memory' | 'time', readonly string[]>>;
  readonly progress: readonly Section[];
}

/** In a game for several, nobody's slips are read out to the others. */
export function resultText(result: Result, wording: Wording): ResultText {
  const { view, tally } = result;
  const scoring = scoringOf(view.rules);
  const hasDetails = scoring === 'solo' && !view.rules.forChildren;
  // By ear a seed is sixteen letters of noise, so it waits in the review.
  const seed = wording.phrases.either(result.seed, undefined);
  return {
    praise: praiseFor(result, wording),
    headline: headline(result, wording),
    tally: tallyLines(view.rules, tally, wording),
    figures: {
      scores: scoring === 'contest' ? [scoreLine(view, wording)] : [],
      par: parLines(result, wording),
      memory: hasDetails ? memoryLines(result, wording) : [],
      time: hasDetails ? [timeLine({ ...result, seed }, wording)] : [],
    },
    progress: progressSections(result, wording),
  };
}

export function nextStepName(step: NextStep, wording: Wording): string {
  const { t } = wording;
  return 'size' in step
    ? t.result.trySize(wording.phrases.size(step.size))
    : t.result.tryLevel(t.levels[step.level]);
}
