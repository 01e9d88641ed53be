import { at, clamp, entryIn } from '../arrays.js';
import { type DeckLabel, pairKey, type PracticeOrder } from '../decks/deck.js';
import { type Pair, pairsOf } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { personKey } from '../engine/seats.js';
import { dayLength, type PlayedGame } from '../saves/record.js';
import { isMatch, reviewOf, slipsByPair } from '../strategy/review.js';

// docs/decks.md sets out these rules, and a scripted learner in the tests holds them to a pace.

/** What one game showed of one person's hold on one pair. */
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

/** Two clean plays in a word's first two games may well be luck. */
const [cleanPlaysToKnow, meetingsToKnow] = [2, 3];
/** The days until a known word comes back, and the factor by which each clean return adds to them. */
const [firstGap, gapGrowth] = [3, 2.5];
/** As shares of the board: the words kept in hand, and the known ones that may come before them. */
const [inHand, reviews] = [1.25, 0.125];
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
    const meetings = [...shown].map((number): Meeting => ({
      pair: at(pairs, number),
      how: slips.has(number) ? 'slipped' : won.includes(number) ? 'clean' : 'watched',
    }));
    return { person: name, list: record.deck, time: record.startedAt, meetings };
  });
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
  if (how === 'slipped')
    return {
      ...word,
      slips: slips + 1,
      dueAt: undefined,
      cleanPlays: dueAt === undefined ? Math.min(cleanPlays, 1) : 0,
    };
  // Playing a known word before it is due does not widen its gap.
  if (how === 'watched' || time < (dueAt ?? 0)) return word;
  const clean = dueAt === undefined ? Math.min(cleanPlays + 1, cleanPlaysToKnow) : cleanPlays + 1;
  const isKnown = clean >= cleanPlaysToKnow && word.meetings >= meetingsToKnow;
  const gap = firstGap * gapGrowth ** (clean - cleanPlaysToKnow) * dayLength;
  return { ...word, cleanPlays: clean, dueAt: isKnown ? time + gap : undefined };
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
    const known = entryIn(learner.lists, list.name, () => ({ pairs: 0, met: new Set<string>() }));
    known.pairs = list.pairs ?? known.pairs;
    learner.games++;
    for (const meeting of meetings) {
      const key = pairKey(meeting.pair);
      known.met.add(key);
      learner.words.set(key, afterMeeting(learner.words.get(key), meeting, time, learner.games));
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

/** The people about to play, of whom one who has never played a list is undefined. */
export type Learners = readonly (Learner | undefined)[];

export function isNewTo(people: Learners, pair: Pair): boolean {
  return people.some((learner) => !learner?.words.has(pairKey(pair)));
}

/** What a pair asks of a deal, for whoever needs it most. Within a kind, a higher urge comes first. */
function need(
  people: Learners,
  pair: Pair,
  now: number,
): { kind: 'hand' | 'new' | 'due' | 'resting'; urge: number } {
  const key = pairKey(pair);
  const words = people.flatMap((learner) => {
    const word = learner?.words.get(key);
    return learner && word ? { ...word, gamesAgo: learner.games - word.lastGame } : [];
  });
  const held = words.filter(({ dueAt }) => dueAt === undefined);
  if (held.length > 0) {
    return {
      kind: 'hand',
      urge: Math.max(
        ...held.map(({ gamesAgo, hasJustSlipped }) => gamesAgo + Number(hasJustSlipped)),
      ),
    };
  }
  if (words.length < Math.max(1, people.length)) return { kind: 'new', urge: 0 };
  const overdue = now - Math.min(...words.map(({ dueAt = 0 }) => dueAt));
  return overdue >= 0
    ? { kind: 'due', urge: overdue }
    : { kind: 'resting', urge: Math.min(...words.map(({ gamesAgo }) => gamesAgo)) };
}

/** A few words that are due, new ones as the hand has room, the hand; and then whatever fills up. */
export function practiceOrder(people: Learners, now: number): PracticeOrder {
  return (entries, count) => {
    const needs = entries
      .map((entry) => ({ entry, ...need(people, entry.pair, now) }))
      .sort((a, b) => b.urge - a.urge);
    const ofKind = (wanted: string): typeof needs => needs.filter(({ kind }) => kind === wanted);
    const [hand, fresh, due] = [ofKind('hand'), ofKind('new'), ofKind('due')];
    const room = clamp(Math.ceil(count * inHand) - hand.length, 0, Math.floor(count / 2));
    const first = [...due.splice(0, Math.round(count * reviews)), ...fresh.splice(0, room)];
    return [...first, ...hand, ...due, ...fresh, ...ofKind('resting')].map(({ entry }) => entry);
  };
}

export function learnersAt({ seats }: Rules, listGames: Iterable<PlayedGame>): Learners {
  const lessons: Lesson[] = [];
  for (const played of listGames) lessons.push(...lessonsIn(played));
  const learners = learnersFrom(lessons);
  return seats.filter(({ bot }) => !bot).map(({ name }) => learners.get(personKey(name)));
}
