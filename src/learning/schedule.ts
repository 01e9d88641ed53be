import { fsrs, type FSRSState, Rating } from 'ts-fsrs';
import { at } from '../arrays.js';
import { once } from '../memoise.js';
import { dayOf } from '../system/dates.js';
import { isAnswer, isFromGame, type Note, type Side } from './notes.js';
import { answersSide, type Word } from './words.js';

// When a word is to be asked again. Each direction has a schedule of its own, in whole days.

export interface Schedule {
  /** Absent while there is nothing to go by, and the question is new. */
  readonly dueDay: number | undefined;
  /** The day of its last answer, or else of the game that it was met in. */
  readonly lastDay: number | undefined;
  /** The day on which a quiz brought it in as new. Absent where it was met on a board. */
  readonly newOn: number | undefined;
}

const scheduler = once(() => fsrs({ enable_short_term: false }));

/** No answer was given later than the one that followed it, whatever the clock said. */
function daysOf(answers: readonly Note[]): number[] {
  let earliest = Infinity;
  const latestFirst = answers.toReversed().map(({ time }) => {
    earliest = Math.min(earliest, dayOf(time));
    return earliest;
  });
  return latestFirst.reverse();
}

function dueDayAfter(answers: readonly Note[]): number | undefined {
  const days = daysOf(answers);
  let last: { memory: FSRSState; day: number; isMiss: boolean } | undefined;
  answers.forEach(({ says }, index) => {
    const day = at(days, index);
    const isMiss = says === 'missed';
    // A word that comes round again on one day has been forgotten only once.
    if (says === 'repeated' || (isMiss && last?.isMiss && last.day === day)) return;
    const elapsed = last ? day - last.day : 0;
    const rating = isMiss ? Rating.Again : Rating.Good;
    last = { memory: scheduler().next_state(last?.memory ?? null, elapsed, rating), day, isMiss };
  });
  if (!last) return days[0];
  // The scheduler may give a long-known word weeks even after a miss, but it is no longer known.
  if (last.isMiss) return last.day + Number(answers.at(-1)?.says === 'repeated');
  return last.day + scheduler().next_interval(last.memory.stability, 0);
}

function workOut({ pair, notes, earlierAnswers }: Word, side: Side): Schedule {
  const isOfSide = (note: Note): boolean => answersSide(note, pair, side);
  const answers = notes.filter(isOfSide);
  const [first] = answers;
  const played = notes.find(isFromGame);
  if (!first) {
    const day = played && !notes.some(isAnswer) ? dayOf(played.time) : undefined;
    return { dueDay: day, lastDay: day, newOn: undefined };
  }
  const wasMetOnBoard = played && played.time <= first.time && first === notes.find(isAnswer);
  // The old gaps go on only from an answer that proves something.
  const earlier = answers.some(({ says }) => says !== 'repeated') ? earlierAnswers : [];
  return {
    dueDay: dueDayAfter([...earlier.filter(isOfSide), ...answers]),
    lastDay: dayOf(at(answers, answers.length - 1).time),
    newOn: wasMetOnBoard ? undefined : dayOf(first.time),
  };
}

/** A word never changes, and its schedules take far longer to work out than the rest of it. */
const known = new WeakMap<Word, Schedule[]>();

export function scheduleOf(word: Word, side: Side): Schedule {
  if (word.notes.length === 0) return { dueDay: undefined, lastDay: undefined, newOn: undefined };
  const schedules = known.get(word) ?? [];
  known.set(word, schedules);
  schedules[side] ??= workOut(word, side);
  return schedules[side];
}

/** An answer from a day that is still to come was given by a wrong clock, and settles nothing. */
export function isDue(word: Word, side: Side, today: number): boolean {
  const { dueDay = Infinity, lastDay = today } = scheduleOf(word, side);
  return word.mark === 'none' && (dueDay <= today || lastDay > today);
}
