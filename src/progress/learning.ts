import { at, clamp, entryIn } from '../arrays.js';
import { type DeckLabel, pairKey, type PracticeOrder } from '../decks/deck.js';
import { type Pair, pairsOf } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { personKey } from '../engine/seats.js';
import { dayLength, type PlayedGame } from '../saves/record.js';
import { isMatch, reviewOf, slipsByPair } from '../strategy/review.js';

// docs/decks.md sets out these rules, and a scripted learner in the tests holds them to a pace.

/** How one person did with one pair in one game. */
interface Meeting {
  readonly pair: Pair;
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
  /** A slip on a word that was known starts the count again. */
  readonly cleanPlays: number;
  readonly hasJustSlipped: boolean;
  readonly slips: number;
  /** The number of the person's game that last held it. */
  readonly lastGame: number;
  /** Once it is known: when it is to come back. */
  readonly dueAt: number | undefined;
}

export interface Learner {
  readonly name: string;
  games: number;
  /** By `pairKey`, so that a list can be renamed or extended. */
  readonly words: Map<string, Word>;
  /** By name: each list's latest length, and the keys of the words met in it. */
  readonly lists: Map<string, { pairs: number; readonly met: Set<string> }>;
}

export interface ListProgress {
  readonly name: string;
  readonly player: string;
  readonly known: number;
  readonly learning: number;
  readonly unmet: number;
  readonly hardest: readonly Pair[];
}

const cleanPlaysToKnow = 2;
/** Two clean plays in a word's first two games may well be luck. */
const meetingsToKnow = 3;
/** The days until a word that has just become known comes back. */
const firstGapDays = 3;
/** Each clean return multiplies the gap by this. */
const gapGrowth = 2.5;
/** How many words are being learned at a time, as a share of the board's pairs. */
const learningShare = 1.25;
/** The share of the board that known words may take ahead of those, when they are due. */
const dueShare = 0.125;
const hardestShown = 3;

export function lessonsIn({ record, positions }: PlayedGame): Lesson[] {
  if (record.deck.source !== 'file') return [];
  const review = reviewOf(positions);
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
      how: howItWent(number),
    }));
    return { person: name, list: record.deck, time: record.startedAt, meetings };
  });
}

function afterSlip(word: Word): Word {
  const wasKnown = word.dueAt !== undefined;
  const cleanPlays = wasKnown ? 0 : Math.min(word.cleanPlays, 1);
  return { ...word, slips: word.slips + 1, cleanPlays, dueAt: undefined };
}

function afterCleanPlay(word: Word, time: number): Word {
  // Playing a known word before it is due does not widen its gap.
  if (time < (word.dueAt ?? 0)) return word;
  const wasKnown = word.dueAt !== undefined;
  const cleanPlays = wasKnown
    ? word.cleanPlays + 1
    : Math.min(word.cleanPlays + 1, cleanPlaysToKnow);
  const isKnown = cleanPlays >= cleanPlaysToKnow && word.meetings >= meetingsToKnow;
  const gapDays = firstGapDays * gapGrowth ** (cleanPlays - cleanPlaysToKnow);
  return { ...word, cleanPlays, dueAt: isKnown ? time + gapDays * dayLength : undefined };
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

/** By `personKey`, from lessons given newest first. */
export function learnersFrom(lessons: readonly Lesson[]): Map<string, Learner> {
  const learners = new Map<string, Learner>();
  for (const { person, list, time, meetings } of lessons.toReversed()) {
    const learner = entryIn(learners, personKey(person), (): Learner => ({
      name: person,
      games: 0,
      words: new Map(),
      lists: new Map(),
    }));
    const tally = entryIn(learner.lists, list.name, () => ({ pairs: 0, met: new Set<string>() }));
    tally.pairs = list.pairs ?? tally.pairs;
    learner.games++;
    for (const meeting of meetings) {
      const key = pairKey(meeting.pair);
      tally.met.add(key);
      const before = learner.words.get(key);
      learner.words.set(key, afterMeeting(before, meeting, time, learner.games));
    }
  }
  return learners;
}

export function listProgress({ name: player, words, lists }: Learner): ListProgress[] {
  return [...lists].map(([name, { pairs, met }]) => {
    const all = [...met].flatMap((key) => words.get(key) ?? []);
    const learning = all.filter(({ dueAt }) => dueAt === undefined);
    const hardest = learning.filter(({ slips }) => slips > 0).sort((a, b) => b.slips - a.slips);
    return {
      name,
      player,
      known: all.length - learning.length,
      learning: learning.length,
      unmet: Math.max(0, pairs - all.length),
      hardest: hardest.slice(0, hardestShown).map(({ pair }) => pair),
    };
  });
}

/** The people about to play. Someone who has never played a word list is undefined. */
export type Learners = readonly (Learner | undefined)[];

export function isNewTo(people: Learners, pair: Pair): boolean {
  return people.some((learner) => !learner?.words.has(pairKey(pair)));
}

interface Need {
  /** A known word is resting until it is due. */
  readonly kind: 'learning' | 'new' | 'due' | 'resting';
  /** Within a kind, the more urgent pair is dealt first. */
  readonly urgency: number;
}

/** How much a pair needs practice, for whichever of these people needs it most. */
function needFor(people: Learners, pair: Pair, now: number): Need {
  const key = pairKey(pair);
  const words = people.flatMap((learner) => {
    const word = learner?.words.get(key);
    return learner && word ? { ...word, gamesAgo: learner.games - word.lastGame } : [];
  });
  const learning = words.filter(({ dueAt }) => dueAt === undefined);
  if (learning.length > 0) {
    const urgencies = learning.map(
      ({ gamesAgo, hasJustSlipped }) => gamesAgo + (hasJustSlipped ? 1 : 0),
    );
    return { kind: 'learning', urgency: Math.max(...urgencies) };
  }
  const hasEveryoneMetIt = words.length > 0 && words.length === people.length;
  if (!hasEveryoneMetIt) return { kind: 'new', urgency: 0 };
  const firstDueAt = Math.min(...words.map(({ dueAt = 0 }) => dueAt));
  if (now >= firstDueAt) return { kind: 'due', urgency: now - firstDueAt };
  const gamesRested = Math.min(...words.map(({ gamesAgo }) => gamesAgo));
  return { kind: 'resting', urgency: gamesRested };
}

/** First a few due words and as many new ones as there is room for, then those being learned. */
export function practiceOrder(people: Learners, now: number): PracticeOrder {
  return (entries, count) => {
    const needs = entries
      .map((entry) => ({ entry, ...needFor(people, entry.pair, now) }))
      .sort((a, b) => b.urgency - a.urgency);
    const ofKind = (wanted: Need['kind']): typeof needs =>
      needs.filter(({ kind }) => kind === wanted);
    const learning = ofKind('learning');
    const unmet = ofKind('new');
    const due = ofKind('due');

    const roomForDue = Math.round(count * dueShare);
    const mostLearning = Math.ceil(count * learningShare);
    const roomForNew = clamp(mostLearning - learning.length, 0, Math.floor(count / 2));
    const ordered = [
      ...due.slice(0, roomForDue),
      ...unmet.slice(0, roomForNew),
      ...learning,
      ...due.slice(roomForDue),
      ...unmet.slice(roomForNew),
      ...ofKind('resting'),
    ];
    return ordered.map(({ entry }) => entry);
  };
}

export function learnersAt({ seats }: Rules, lessons: readonly Lesson[]): Learners {
  const learners = learnersFrom(lessons);
  return seats.filter(({ bot }) => !bot).map(({ name }) => learners.get(personKey(name)));
}
