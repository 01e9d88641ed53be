import { chunks } from '../arrays.js';
import { placeName } from '../engine/coordinates.js';
import { isSolo, type Rules } from '../engine/rules.js';
import type { Result } from '../store/result.js';
import type { JudgedTry, ShownCard } from '../strategy/review.js';
import { padEnd, truncate, widest } from '../text/width.js';
import { nameOf } from './game.js';
import { faceLabel, type Lettering, type Section } from './lettering.js';
import { reviewedSeats } from './result.js';

type Verdict = JudgedTry['verdict'];

const verdicts: Readonly<Record<Verdict, { words: string; unicode: string; ascii: string }>> = {
  remembered: { words: 'match', unicode: '●', ascii: 'o' },
  lucky: { words: 'lucky match', unicode: '★', ascii: '*' },
  slip: { words: 'slip', unicode: '×', ascii: 'x' },
  miss: { words: 'no match', unicode: '·', ascii: '.' },
};

/** Which match a slip missed, worded to follow a colon. */
export function missedMatch(
  { chance, turned }: JudgedTry,
  rules: Rules,
  lettering: Lettering,
): string {
  if (!chance) return '';
  const [one, other = turned[0]] = chance;
  const face = ({ card }: ShownCard): string => faceLabel(card, rules, lettering);
  const places = chance.map(({ place }) => placeName(rules, place)).join(' and ');
  const areAlike = one.card.text === other.card.text;
  if (chance.length === 2) {
    const both = areAlike ? `both cards with ${face(one)}` : `"${face(one)}" and "${face(other)}"`;
    return `${both} had been shown, at ${places}.`;
  }
  const twin = areAlike
    ? `the other ${face(one)}`
    : `the match for "${face(other)}", "${face(one)}",`;
  return `${twin} had been shown at ${places}.`;
}

/** One try in a sentence, as a printed replay has it. */
export function tryLine({ view }: Result, judged: JudgedTry, lettering: Lettering): string {
  const cards = judged.turned.map(
    ({ card, place }) =>
      `${faceLabel(card, view.rules, lettering)} at ${placeName(view.rules, place)}`,
  );
  const who = isSolo(view.rules) ? '' : `, ${nameOf(view, judged.seat)}`;
  return `Try ${judged.number}${who}: ${cards.join(' and ')}: ${verdicts[judged.verdict].words}.`;
}

function chart({ view, review }: Result, lettering: 'unicode' | 'ascii', width: number): string[] {
  const names = view.rules.seats.map(({ name }) =>
    isSolo(view.rules) ? '' : truncate(name, 12, '.'),
  );
  const margin = widest([...names, 'Try']) + 2;
  const perBand = Math.max(5, Math.floor((width - margin) / 10) * 5);
  const bands = chunks(review.tries, perBand).flatMap((band) => {
    const ruler = chunks(band, 5).map(([first]) => padEnd(`${first?.number}`, 10));
    const rows = names.map((name, seat) => {
      const marks = band.map((one) => (one.seat === seat ? verdicts[one.verdict][lettering] : ' '));
      return padEnd(name, margin) + marks.join(' ');
    });
    return [padEnd('Try', margin) + ruler.join(''), ...rows, ''].map((line) => line.trimEnd());
  });
  const key = Object.values(verdicts).map((verdict) => `${verdict[lettering]} ${verdict.words}`);
  const keyRows = chunks(key, key.join('  ').length > width ? 2 : key.length);
  return bands.length === 0 ? [] : [...bands, ...keyRows.map((row) => row.join('  '))];
}

function slipSections(result: Result, lettering: Lettering): Section[] {
  const { view, review } = result;
  return reviewedSeats(result).map((seat) => {
    const lines = review.tries
      .filter((judged) => judged.seat === seat && judged.verdict === 'slip')
      .map((slip) => `Try ${slip.number}: ${missedMatch(slip, view.rules, lettering)}`);
    return {
      heading: isSolo(view.rules) ? 'Slips' : `${nameOf(view, seat)}'s slips`,
      lines: lines.length > 0 ? lines : ['None: no sure match was missed.'],
    };
  });
}

/** The game try by try, as a chart or in words, and then each slip. */
export function reviewSections(result: Result, lettering: Lettering, width: number): Section[] {
  const lines =
    lettering === 'spoken'
      ? result.review.tries.map((judged) => tryLine(result, judged, lettering))
      : chart(result, lettering, width);
  return [{ heading: 'Try by try', lines }, ...slipSections(result, lettering)];
}
