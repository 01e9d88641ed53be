import { entryIn } from '../arrays.js';
import { pairKey } from '../decks/deck.js';
import { pairFrom } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { personKey } from '../engine/seats.js';
import type { Lesson } from './lessons.js';
import type { HandOver, Notebook, WordNote } from './notes.js';

// All that has happened to each person's words, gathered from their games and their notes.

/** What has happened to one pair. */
export interface Trail {
  /** The oldest first. */
  readonly notes: WordNote[];
  /** When it first and last came up, in any way. */
  firstAt: number;
  lastAt: number;
  /** When it was last on a board. */
  playedAt: number | undefined;
  hasJustSlipped: boolean;
  slips: number;
}

/** What the saves tell of a list: its latest length, and the pairs met in it, by `pairKey`. */
export interface PlayedList {
  pairs: number;
  readonly met: Map<string, Pair>;
}

export interface Learner {
  readonly name: string;
  /** By `pairKey`, so that a list can be renamed or extended. */
  readonly trails: Map<string, Trail>;
  /** By the list's name. */
  readonly lists: Map<string, PlayedList>;
}

/** Whose a lesson or a note is now. */
export function ownerOf(
  { person, time }: Pick<WordNote, 'person' | 'time'>,
  handOvers: readonly HandOver[],
): string {
  const later = handOvers.find(
    (one) => time <= one.time && personKey(one.from) === personKey(person),
  );
  return later?.to ?? person;
}

function touch({ trails }: Learner, key: string, time: number): Trail {
  const trail = entryIn(trails, key, () => ({
    notes: [],
    firstAt: time,
    lastAt: time,
    playedAt: undefined,
    hasJustSlipped: false,
    slips: 0,
  }));
  trail.firstAt = Math.min(trail.firstAt, time);
  trail.lastAt = Math.max(trail.lastAt, time);
  return trail;
}

/** By `personKey`, from lessons given newest first. */
export function learnersFrom(
  lessons: readonly Lesson[],
  { notes, handOvers }: Notebook,
): Map<string, Learner> {
  const learners = new Map<string, Learner>();
  const learnerCalled = (name: string): Learner =>
    entryIn(learners, personKey(name), () => ({ name, trails: new Map(), lists: new Map() }));
  const playedList = ({ lists }: Learner, list: string): PlayedList =>
    entryIn(lists, list, () => ({ pairs: 0, met: new Map<string, Pair>() }));

  for (const lesson of lessons.toReversed()) {
    const learner = learnerCalled(ownerOf(lesson, handOvers));
    const played = playedList(learner, lesson.list.name);
    played.pairs = lesson.list.pairs ?? played.pairs;
    for (const { pair, key, how } of lesson.meetings) {
      played.met.set(key, pair);
      const trail = touch(learner, key, lesson.endedAt);
      trail.playedAt = lesson.endedAt;
      trail.hasJustSlipped = how === 'slipped';
      trail.slips += Number(trail.hasJustSlipped);
    }
  }
  for (const note of notes) {
    const learner = learnerCalled(ownerOf(note, handOvers));
    const pair = pairFrom(note.pair);
    const key = pairKey(pair);
    playedList(learner, note.list).met.set(key, pair);
    touch(learner, key, note.time).notes.push(note);
  }
  return learners;
}

/** Someone who has never met a word of any list is undefined. */
export function learnersAt(
  { seats }: Rules,
  learners: ReadonlyMap<string, Learner>,
): (Learner | undefined)[] {
  return seats.filter(({ bot }) => !bot).map(({ name }) => learners.get(personKey(name)));
}
