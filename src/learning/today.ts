import { at } from '../arrays.js';
import type { AskedSide } from '../config.js';
import type { Pair } from '../engine/deal.js';
import { namesPicture, pictureName } from '../pictures/folder.js';
import { dayOf } from '../system/dates.js';
import { isAnswer, type Notebook, type Side } from './notes.js';
import { isDue, scheduleOf } from './schedule.js';
import type { Word } from './words.js';

// What there is to ask on one day: the words that are due, and then some new ones.

export interface Question {
  readonly word: Word;
  /** The side that is shown. */
  readonly side: Side;
  /** It was missed earlier in this quiz. */
  readonly isAgain?: boolean;
}

export interface Work {
  readonly due: readonly Question[];
  /** Every question that has never been asked, in the list's order. */
  readonly unasked: readonly Question[];
  /** The first of those, as far as today still has room for them. */
  readonly newToday: readonly Question[];
}

export const newWordsADay = 20;

/** A word that is its own answer makes no question. */
export function canBeAsked([front, back]: Pair): boolean {
  return front.text.toLowerCase() !== back.text.toLowerCase();
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** The side with a picture whose name gives the other side away, as `dog.jpg` does `the dog`. */
export function tellingPicture(pair: Pair): Side | undefined {
  const side = ([0, 1] as const).find((one) => namesPicture(pair[one].text));
  if (side === undefined) return undefined;
  const name = wordsIn(pictureName(pair[side].text));
  const answer = wordsIn(at(pair, 1 - side).text);
  return name.some((word) => answer.includes(word)) ? side : undefined;
}

/** Where both are asked, the list's words take turns to begin with each. */
export function sidesShown({ pair }: Word, ask: AskedSide, index: number): Side[] {
  const picture = tellingPicture(pair);
  if (picture !== undefined) return [picture];
  if (ask === 'both') return index % 2 === 0 ? [0, 1] : [1, 0];
  return ask === 'front' ? [0] : [1];
}

export function workOf(words: readonly Word[], ask: AskedSide, now: number): Work {
  const today = dayOf(now);
  const due: Question[] = [];
  const unasked: Question[] = [];
  let broughtIn = 0;
  words.forEach((word, index) => {
    const sides = sidesShown(word, ask, index);
    if (sides.some((side) => scheduleOf(word, side).newOn === today)) broughtIn++;
    if (word.mark !== 'none' || !canBeAsked(word.pair)) return;
    // One direction gives the other away, so a word is asked in only one on any day.
    const begun = sides.filter((side) => scheduleOf(word, side).lastDay === today);
    const open = begun.length > 0 ? begun : sides;
    const dueSide = open.find((side) => isDue(word, side, today));
    const newSide = open.find((side) => scheduleOf(word, side).dueDay === undefined);
    if (dueSide !== undefined) due.push({ word, side: dueSide });
    else if (newSide !== undefined) unasked.push({ word, side: newSide });
  });
  return { due, unasked, newToday: unasked.slice(0, Math.max(0, newWordsADay - broughtIn)) };
}

/** The first day after today on which words fall due, and how many do. */
export function nextDue(
  words: readonly Word[],
  ask: AskedSide,
  now: number,
): { inDays: number; count: number } | undefined {
  const today = dayOf(now);
  const daysAhead = words.flatMap((word, index) => {
    if (word.mark !== 'none' || !canBeAsked(word.pair)) return [];
    const days = sidesShown(word, ask, index).map(
      (side) => scheduleOf(word, side).dueDay ?? Infinity,
    );
    return Math.max(1, Math.min(...days) - today);
  });
  const inDays = daysAhead.reduce((least, days) => Math.min(least, days), Infinity);
  if (inDays === Infinity) return undefined;
  return { inDays, count: daysAhead.filter((days) => days === inDays).length };
}

export interface QuizDays {
  readonly days: number;
  /** Days in a row. Today's quiz may still be to come. */
  readonly streak: number;
}

export function quizDaysIn({ notes }: Notebook, now: number): QuizDays {
  const days = new Set(notes.filter(isAnswer).map(({ time }) => dayOf(time)));
  const today = dayOf(now);
  const latest = days.has(today) ? today : today - 1;
  let streak = 0;
  while (days.has(latest - streak)) streak++;
  return { days: days.size, streak };
}
