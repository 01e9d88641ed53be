import { at, chunks, entryIn } from '../arrays.js';
import { isAssisted, type Rules } from '../engine/rules.js';
import { scoringOf } from '../engine/scoring.js';
import { peopleAmong, type SeatIndex } from '../engine/seats.js';
import type { Result } from '../games/result.js';
import {
  type JudgedTry,
  type ShownCard,
  slipsByPair,
  type Verdict,
  verdicts,
} from '../strategy/review.js';
import { padEnd, spaces, truncate, widest, widthOf } from '../text/width.js';
import { faceLabel, nameOf, placeName, seatName } from './game.js';
import { type Line, type Section, type Span, type Tone, toned } from './sections.js';
import type { Wording } from './wording.js';

const verdictMarks: Readonly<Record<Verdict, { unicode: string; ascii: string; tone: Tone }>> = {
  match: { unicode: '●', ascii: 'o', tone: 'good' },
  lucky: { unicode: '★', ascii: '*', tone: 'bright' },
  helped: { unicode: '○', ascii: '+', tone: 'good' },
  slip: { unicode: '×', ascii: 'x', tone: 'bad' },
  miss: { unicode: '·', ascii: '.', tone: 'muted' },
};

const longestName = 14;
/** A try's mark and the space after it. */
const tryWidth = 2;
/** The ruler above the chart numbers one try in this many. */
const triesPerTick = 5;
const tickWidth = triesPerTick * tryWidth;

/** Describes the match missed in these slips, which all had the same chance. */
export function slipLine(
  slips: readonly JudgedTry[],
  { view, inPlay }: Result,
  wording: Wording,
): string {
  const { rules } = view;
  const say = wording.t.review;
  const { chance, turned } = at(slips, 0);
  const [one, other = turned[0]] = chance ?? turned;
  const numbers = slips.map(({ number }) => number);
  const face = ({ card }: ShownCard): string => faceLabel(card, inPlay, wording);
  const place = (shown: ShownCard): string => placeName(rules, shown.place, wording);
  const areAlike = one.card.text === other.card.text;
  if (chance?.length === 1) {
    return areAlike
      ? say.twinShown(numbers, face(one), place(one))
      : say.matchShown(numbers, face(other), face(one), place(one));
  }
  return areAlike
    ? say.twinsShown(numbers, face(one), place(one), place(other))
    : say.bothShown(numbers, face(one), face(other), place(one), place(other));
}

/** One try in a sentence, as a printed replay has it. */
export function tryLine({ view, inPlay }: Result, judged: JudgedTry, wording: Wording): string {
  const { rules } = view;
  const say = wording.t.review;
  const shown = ({ card, place }: ShownCard): [string, string] => [
    faceLabel(card, inPlay, wording),
    placeName(rules, place, wording),
  ];
  const name = scoringOf(rules) === 'solo' ? undefined : nameOf(rules, judged.seat, wording);
  const [first, second] = judged.turned;
  return say.oneTry(judged.number, name, shown(first), shown(second), say.verdicts[judged.verdict]);
}

export function signOf(verdict: Verdict, { lettering }: Wording): string {
  return verdictMarks[verdict][lettering === 'ascii' ? 'ascii' : 'unicode'];
}

function mark(verdict: Verdict, wording: Wording): Span {
  return { tone: verdictMarks[verdict].tone, text: `${signOf(verdict, wording)} ` };
}

/** What each mark means: on one row if that fits, or else two marks to a row. */
function legend(rules: Rules, wording: Wording, width: number): Line[] {
  const meanings = wording.t.review.verdicts;
  const used = verdicts.filter((verdict) => verdict !== 'helped' || isAssisted(rules));
  const asOneRow = used.map((verdict) => `x ${meanings[verdict]}`).join('  ');
  const perRow = widthOf(asOneRow) <= width ? used.length : 2;
  const entry = (verdict: Verdict, index: number): Span[] => [
    { text: index > 0 ? '  ' : '' },
    mark(verdict, wording),
    { text: meanings[verdict] },
  ];
  return chunks(used, perRow).map((row) => row.flatMap(entry));
}

/** A row of marks for each player under a ruler, in as many bands as the width calls for. */
function chart({ view, review }: Result, wording: Wording, width: number): Line[] {
  if (review.tries.length === 0) return [];
  const { rules } = view;
  const rulerLabel = wording.t.review.ruler;
  const names = rules.seats.map((seat) =>
    scoringOf(rules) === 'solo' ? '' : truncate(seatName(seat, wording), longestName, '.'),
  );
  const margin = widest([...names, rulerLabel]) + 2;
  const ticksPerBand = Math.max(1, Math.floor((width - margin - 1) / tickWidth));
  const blank = { text: spaces(tryWidth) };
  const bands = chunks(review.tries, ticksPerBand * triesPerTick).flatMap((band): Line[] => {
    const ticks = chunks(band, triesPerTick).map(([first]) =>
      padEnd(`${first?.number}`, tickWidth),
    );
    const ruler = padEnd(rulerLabel, margin) + ticks.join('').trimEnd();
    const rows = names.map((name, seat) => [
      { text: padEnd(name, margin) },
      ...band.map((judged) => (judged.seat === seat ? mark(judged.verdict, wording) : blank)),
    ]);
    return [toned('muted', ruler), ...rows, ''];
  });
  return [...bands, ...legend(rules, wording, width)];
}

/** One sentence is true of several slips only where the same cards could have been turned. */
function bySameChance(slips: readonly JudgedTry[]): JudgedTry[][] {
  const groups = new Map<string, JudgedTry[]>();
  for (const slip of slips) {
    const places = slip.chance?.map(({ place }) => place).sort();
    entryIn(groups, String(places), () => []).push(slip);
  }
  return [...groups.values()];
}

function seatSections(result: Result, seat: SeatIndex, wording: Wording): Section[] {
  const { view, review } = result;
  const { rules } = view;
  const say = wording.t.review;
  const name = nameOf(rules, seat, wording);
  const slips = [...slipsByPair(review, [seat]).values()]
    .flatMap(bySameChance)
    .map((tries) => slipLine(tries, result, wording));
  const advice: Line[] = review.tries
    .filter((judged) => judged.seat === seat && judged.seenCardGain > 0)
    .map(({ number, seenCardGain }) => say.seenCard(number, seenCardGain));
  if (advice.length > 0) advice.push(toned('muted', say.whySeenCard));
  return [
    {
      heading: scoringOf(rules) === 'solo' ? say.slips : say.slipsOf(name),
      lines: slips.length > 0 ? slips : [say.noSlips],
    },
    { heading: say.betterFor(name), lines: advice },
  ];
}

/** What each person could have done better. */
export function adviceSections(result: Result, wording: Wording): Section[] {
  const people = peopleAmong(result.view.rules.seats);
  return people.flatMap((seat) => seatSections(result, seat, wording));
}

export function triesSection(result: Result, wording: Wording, width: number): Section {
  const inWords = result.review.tries.map((judged) => tryLine(result, judged, wording));
  const lines = wording.phrases.either(chart(result, wording, width), inWords);
  return { heading: wording.t.review.tryByTry, lines };
}
