import { at } from '../arrays.js';
import { outcomeOf } from '../engine/outcome.js';
import { isSolo } from '../engine/rules.js';
import type { Result } from '../store/result.js';
import { type PlayerReview, recallOf } from '../strategy/review.js';
import { clockFace, counted, percent, tries } from '../text/english.js';
import { safeLine } from '../text/safe-text.js';
import { outcomeLine, scoreLine } from './game.js';
import type { Lettering, Section } from './lettering.js';

export function headline({ view }: Result): string {
  if (view.phase.kind !== 'over') return `Unfinished. ${scoreLine(view)}`;
  const names = view.rules.seats.map(({ name }) => name);
  return outcomeLine(outcomeOf(view), names);
}

/** The review is of the people at the table, or of the computers where they played alone. */
export function reviewedSeats({ view }: Result): number[] {
  const seats = [...view.rules.seats.keys()];
  const people = seats.filter((seat) => !at(view.rules.seats, seat).bot);
  return people.length > 0 ? people : seats;
}

function memoryLine(player: PlayerReview, subject: string): string {
  const { chances, slips, lucky } = player;
  const recall = recallOf(player);
  const memory =
    recall === undefined
      ? `${subject} never had a sure match to take.`
      : `${subject} remembered ${chances - slips} out of ${chances} (${percent(recall)} recall).`;
  return `${memory} ${counted(slips, 'slip')}, ${counted(lucky, 'lucky match', 'lucky matches')}.`;
}

function parLine({ view, review }: Result): string {
  const over = view.tries - review.par;
  const gap = Math.abs(over).toFixed(1);
  const standing = gap === '0.0' ? 'right on par' : `${gap} ${over > 0 ? 'over' : 'under'} par`;
  return `That is ${standing}. Par is ${review.par.toFixed(1)} tries: what a perfect memory needs on average.`;
}

/** The day's counted result in a line that gives no card away. */
export function shareLine({ daily }: Result): string | undefined {
  if (daily?.counted.view.phase.kind !== 'over') return undefined;
  const { view, review, seconds } = daily.counted;
  const slips = counted(at(review.players, 0).slips, 'slip');
  const score = `${tries(view.tries)} (par ${review.par.toFixed(1)})`;
  return `Memory daily ${daily.date}: ${score}, ${slips}, ${clockFace(seconds)}`;
}

function dailySection(result: Result): Section {
  const { id, daily } = result;
  if (!daily) return { lines: [] };
  const share = shareLine(result);
  return {
    heading: daily.counted.id === id ? 'To share' : 'Only your first attempt of the day counts',
    lines: [...(share ? [share] : []), `Daily streak: ${counted(daily.streak, 'day')}.`],
  };
}

/** All that follows the headline. */
export function resultSections(result: Result, lettering: Lettering): Section[] {
  const { view, review, seconds, seed } = result;
  const isAlone = isSolo(view.rules) && !view.rules.seats[0]?.bot;
  const memory = reviewedSeats(result)
    .map((seat) => at(review.players, seat))
    .map((player) => memoryLine(player, isAlone ? 'You' : player.name));
  const hasPar = isSolo(view.rules) && view.phase.kind === 'over';
  const link = lettering === 'spoken' ? ' means ' : ' = ';
  const time = lettering === 'spoken' ? counted(seconds, 'second') : clockFace(seconds);
  return [
    { lines: [...(hasPar ? [parLine(result)] : []), ...memory] },
    {
      heading: 'Pairs to practise',
      lines: result.toPractise.map(([front, back]) => front.text + link + back.text),
    },
    dailySection(result),
    { lines: [`Time: ${time}.${seed === undefined ? '' : ` Seed: ${safeLine(seed)}`}`] },
  ];
}
