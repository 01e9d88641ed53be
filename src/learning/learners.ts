import { at, entryIn } from '../arrays.js';
import { type DeckLabel, pairKey } from '../decks/deck.js';
import { pairFrom } from '../decks/own-deck.js';
import { type Pair, pairsOf } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { personKey } from '../engine/seats.js';
import { dayLength, type GameRecord } from '../saves/record.js';
import { isMatch, type Review, slipsByPair } from '../strategy/review.js';
import { type Answers, answersFrom } from './answers.js';
import type { WordNote } from './notes.js';

// How games move a word along. docs/reference/learning.md sets out these rules.

/** How one person did with one pair in one game. */
interface Meeting {
  readonly pair: Pair;
  /** Its `pairKey`. */
  readonly key: string;
  readonly how: 'slipped' | 'clean' | 'watched';
}

/** One person's part in one word-list game. */
export interface Lesson {
  readonly person: string;
  readonly list: DeckLabel;
  readonly time: number;
  readonly meetings: readonly Meeting[];
}

interface Word {
  readonly pair: Pair;
  readonly meetings: number;
  /** A slip on a practised word starts the count again. */
  readonly cleanPlays: number;
  readonly hasJustSlipped: boolean;
  readonly slips: number;
  /** The number of the person's game that last held it. */
  readonly lastGame: number;
  readonly playedAt: number;
  /** Once it is practised: when it is to come back. */
  readonly dueAt: number | undefined;
}

export interface Learner {
  readonly name: string;
  games: number;
  /** By `pairKey`, so that a list can be renamed or extended. */
  readonly words: Map<string, Word>;
  answers: Answers;
  /** By the list's name. */
  readonly lists: Map<string, PlayedList>;
}

/** What the saves tell of a list: its latest length, and the keys of the words met in it. */
export interface PlayedList {
  pairs: number;
  readonly met: Set<string>;
}

const cleanPlaysNeeded = 2;
/** Two clean plays in a word's first two games may well be luck. */
const meetingsNeeded = 3;
/** The days until a word that has just become practised comes back. */
const firstGapDays = 3;
/** Each clean return multiplies the gap by this. */
const gapGrowth = 2.5;

export function lessonsIn(record: GameRecord, review: Review): Lesson[] {
  if (record.deck.source !== 'file') return [];
  const pairs = pairsOf(record.setup.cards);
  const shown = new Set(review.tries.flatMap(({ turned }) => turned.map(({ card }) => card.pair)));
  return record.setup.rules.seats.flatMap(({ name, bot }, seat) => {
    if (bot) return [];
    const slips = slipsByPair(review, [seat]);
    const won = review.tries
      .filter((judged) => judged.seat === seat && isMatch(judged) && judged.verdict !== 'helped')
      .map(({ turned }) => turned[0].card.pair);
    const howItWent = (number: number): Meeting['how'] => {
      if (slips.has(number)) return 'slipped';
      return won.includes(number) ? 'clean' : 'watched';
    };
    const meetings = [...shown].map((number) => ({
      pair: at(pairs, number),
      key: pairKey(at(pairs, number)),
      how: howItWent(number),
    }));
    return { person: name, list: record.deck, time: record.startedAt, meetings };
  });
}

function afterSlip(word: Word): Word {
  const wasPractised = word.dueAt !== undefined;
  const cleanPlays = wasPractised ? 0 : Math.min(word.cleanPlays, 1);
  return { ...word, slips: word.slips + 1, cleanPlays, dueAt: undefined };
}

function afterCleanPlay(word: Word, time: number): Word {
  // Playing a practised word before it is due does not widen its gap.
  if (time < (word.dueAt ?? 0)) return word;
  const wasPractised = word.dueAt !== undefined;
  const cleanPlays = wasPractised
    ? word.cleanPlays + 1
    : Math.min(word.cleanPlays + 1, cleanPlaysNeeded);
  const isPractised = cleanPlays >= cleanPlaysNeeded && word.meetings >= meetingsNeeded;
  const gapDays = firstGapDays * gapGrowth ** (cleanPlays - cleanPlaysNeeded);
  return { ...word, cleanPlays, dueAt: isPractised ? time + gapDays * dayLength : undefined };
}

function afterMeeting(
  before: Word | undefined,
  { pair, how }: Meeting,
  time: number,
  lastGame: number,
): Word {
  const { meetings = 0, cleanPlays = 0, slips = 0, dueAt } = before ?? {};
  const word = {
    pair,
    lastGame,
    playedAt: time,
    meetings: meetings + 1,
    cleanPlays,
    slips,
    dueAt,
    hasJustSlipped: how === 'slipped',
  };
  if (how === 'slipped') return afterSlip(word);
  if (how === 'clean') return afterCleanPlay(word, time);
  return word;
}

/** By `personKey`, from lessons given newest first and notes given oldest first. */
export function learnersFrom(
  lessons: readonly Lesson[],
  notes: readonly WordNote[],
): Map<string, Learner> {
  const learners = new Map<string, Learner>();
  const learnerCalled = (name: string): Learner =>
    entryIn(learners, personKey(name), () => ({
      name,
      games: 0,
      words: new Map(),
      answers: answersFrom([]),
      lists: new Map(),
    }));
  const playedList = ({ lists }: Learner, list: string): PlayedList =>
    entryIn(lists, list, () => ({ pairs: 0, met: new Set<string>() }));

  for (const { person, list, time, meetings } of lessons.toReversed()) {
    const learner = learnerCalled(person);
    const played = playedList(learner, list.name);
    played.pairs = list.pairs ?? played.pairs;
    learner.games++;
    for (const meeting of meetings) {
      const { key } = meeting;
      played.met.add(key);
      learner.words.set(key, afterMeeting(learner.words.get(key), meeting, time, learner.games));
    }
  }

  const notesOf = new Map<Learner, WordNote[]>();
  for (const note of notes) {
    const learner = learnerCalled(note.person);
    playedList(learner, note.list).met.add(pairKey(pairFrom(note.pair)));
    entryIn(notesOf, learner, () => []).push(note);
  }
  for (const [learner, own] of notesOf) learner.answers = answersFrom(own);
  return learners;
}

/** Someone who has never played a word list is undefined. */
export type Learners = readonly (Learner | undefined)[];

export function learnersAt({ seats }: Rules, learners: ReadonlyMap<string, Learner>): Learners {
  return seats.filter(({ bot }) => !bot).map(({ name }) => learners.get(personKey(name)));
}
