import { at, chunks } from '../arrays.js';
import { isAssisted } from '../engine/rules.js';
import { scoringOf } from '../engine/scoring.js';
import { peopleAmong, type SeatIndex } from '../engine/seats.js';
import type { Result } from '../store/result.js';
import {
  type JudgedTry,
  type ShownCard,
  slipsByPair,
  type Verdict,
  verdicts,
} from '../strategy/review.js';
import { padEnd, truncate, widest, widthOf } from '../text/width.js';
import { faceLabel, nameOf, placeName, seatName } from './game.js';
import { type Line, type Section, type Span, type Tone, toned } from './sections.js';
import type { Wording } from './wording.js';

export const verdictMarks: Readonly<
  Record<Verdict, { unicode: string; ascii: string; tone: Tone }>
> = {
  match: { unicode: '●', ascii: 'o', tone: 'good' },
  lucky: { unicode: '★', ascii: '*', tone: 'bright' },
  helped: { unicode: '○', ascii: '+', tone: 'good' },
  slip: { unicode: '×', ascii: 'x', tone: 'bad' },
  miss: { unicode: '·', ascii: '.', tone: 'muted' },
};

/** Which match was missed in these tries, all slips on one pair. The first of them tells it. */
export function slipLine(
  slips: readonly JudgedTry[],
  { view: { rules }, inPlay }: Result,
  wording: Wording,
): string {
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
export function tryLine(
  { view: { rules }, inPlay }: Result,
  judged: JudgedTry,
  wording: Wording,
): string {
  const say = wording.t.review;
  const shown = ({ card, place }: ShownCard): [string, string] => [
    faceLabel(card, inPlay, wording),
    placeName(rules, place, wording),
  ];
  const name = scoringOf(rules) === 'solo' ? undefined : nameOf(rules, judged.seat, wording);
  return say.oneTry(
    judged.number,
    name,
    shown(judged.turned[0]),
    shown(judged.turned[1]),
    say.verdicts[judged.verdict],
  );
}

function chart({ view: { rules }, review }: Result, wording: Wording, width: number): Line[] {
  const say = wording.t.review;
  const mark = (verdict: Verdict, after: string): Span => {
    const { tone, ascii, unicode } = verdictMarks[verdict];
    return { tone, text: (wording.lettering === 'ascii' ? ascii : unicode) + after };
  };
  const names = rules.seats.map((seat) =>
    scoringOf(rules) === 'solo' ? '' : truncate(seatName(seat, wording), 12, '.'),
  );
  const margin = widest([...names, say.ruler]) + 2;
  const perBand = Math.max(5, Math.floor((width - margin - 1) / 10) * 5);
  const bands = chunks(review.tries, perBand).flatMap((band): Line[] => {
    const ruler = chunks(band, 5).map(([first]) => padEnd(`${first?.number}`, 10));
    const rows = names.map((name, seat) => [
      { text: padEnd(name, margin) },
      ...band.map((one) => (one.seat === seat ? mark(one.verdict, ' ') : { text: '  ' })),
    ]);
    return [toned('muted', padEnd(say.ruler, margin) + ruler.join('').trimEnd()), ...rows, ''];
  });
  const used = verdicts.filter((verdict) => verdict !== 'helped' || isAssisted(rules));
  const fitsOneRow =
    widthOf(used.map((verdict) => `x ${say.verdicts[verdict]}`).join('  ')) <= width;
  const key = chunks(used, fitsOneRow ? used.length : 2).map((row) =>
    row.flatMap((verdict, index) => [
      { text: index > 0 ? '  ' : '' },
      mark(verdict, ' '),
      { text: say.verdicts[verdict] },
    ]),
  );
  return bands.length === 0 ? [] : [...bands, ...key];
}

function seatSections(result: Result, seat: SeatIndex, wording: Wording): Section[] {
  const { rules } = result.view;
  const { review } = result;
  const say = wording.t.review;
  const name = nameOf(rules, seat, wording);
  const slips = [...slipsByPair(review, [seat]).values()].map((tries) =>
    slipLine(tries, result, wording),
  );
  const advised = review.tries.filter((judged) => judged.seat === seat && judged.seenCardGain > 0);
  return [
    {
      heading: scoringOf(rules) === 'solo' ? say.slips : say.slipsOf(name),
      lines: slips.length > 0 ? slips : [say.noSlips],
    },
    {
      heading: say.betterFor(name),
      lines:
        advised.length === 0
          ? []
          : [
              ...advised.map(({ number, seenCardGain }) => say.seenCard(number, seenCardGain)),
              toned('muted', say.whySeenCard),
            ],
    },
  ];
}

/** The game try by try, as a chart or in words, and then what each person could have done better. */
export function reviewSections(result: Result, wording: Wording, width: number): Section[] {
  const lines =
    wording.lettering === 'spoken'
      ? result.review.tries.map((judged) => tryLine(result, judged, wording))
      : chart(result, wording, width);
  return [
    { heading: wording.t.review.tryByTry, lines },
    ...peopleAmong(result.view.rules.seats).flatMap((seat) => seatSections(result, seat, wording)),
  ];
}
