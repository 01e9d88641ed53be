import { fsrs, type FSRSState, Rating } from 'ts-fsrs';
import { at, entryIn, sum } from '../arrays.js';
import { pairKey } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import { once } from '../memoise.js';
import { dayLength, localDate } from '../system/dates.js';
import type { Learner, Trail } from './learners.js';
import type { AnswerKind, Mark, WordNote } from './notes.js';

// The one measure of a word, and when to ask it again. docs/reference/learning.md sets out the rules.

export type Standing = 'new' | 'learning' | 'known' | 'aside';

/** How one pair of a list stands for one person. */
export interface Word {
  readonly pair: Pair;
  readonly standing: Standing;
  readonly mark: Mark;
  /** Its answers show it to be known, whatever its mark says. */
  readonly isConfirmed: boolean;
  /** Absent until it has been recalled or missed. */
  readonly dueAt: number | undefined;
  /** When it was last asked, and when it was last on a board. */
  readonly askedAt: number | undefined;
  readonly playedAt: number | undefined;
  /** It has been missed since it was last on a board. */
  readonly wasJustMissed: boolean;
  readonly hasJustSlipped: boolean;
  readonly misses: number;
  readonly slips: number;
}

/** For this long after a word has been shown, knowing it proves nothing. */
const freshMilliseconds = 60 * 60 * 1000;

const scheduler = once(() => fsrs({ enable_short_term: false }));

export function isFresh({ askedAt = -Infinity, playedAt = -Infinity }: Word, now: number): boolean {
  return now - Math.max(askedAt, playedAt) < freshMilliseconds;
}

/** A word that has been met, and never tested, is due at once. */
export function isDue({ standing, mark, dueAt }: Word, now: number): boolean {
  if (standing === 'new' || mark !== 'none') return false;
  return dueAt === undefined || localDate(dueAt) <= localDate(now);
}

function dueAfter(notes: readonly WordNote[]): number | undefined {
  let last: { memory: FSRSState; time: number; says: AnswerKind } | undefined;
  let isPutRight = false;
  for (const { says, time } of notes) {
    if (says === 'repeated' || says === 'missed') isPutRight = says === 'repeated';
    if (says !== 'recalled' && says !== 'missed') continue;
    // A word that comes round again in one quiz has been forgotten only once.
    if (says === 'missed' && last?.says === says && time - last.time < freshMilliseconds) continue;
    const days = last ? Math.round((time - last.time) / dayLength) : 0;
    const rating = says === 'recalled' ? Rating.Good : Rating.Again;
    last = { memory: scheduler().next_state(last?.memory ?? null, days, rating), time, says };
  }
  if (!last) return undefined;
  // The scheduler may give a long-known word weeks even after a miss, but it is no longer known.
  if (last.says === 'missed') return last.time + (isPutRight ? dayLength : 0);
  return last.time + scheduler().next_interval(last.memory.stability, 0) * dayLength;
}

function standingOf(mark: Mark, isConfirmed: boolean, wasShown: boolean): Standing {
  if (mark !== 'none') return mark;
  if (isConfirmed) return 'known';
  return wasShown ? 'learning' : 'new';
}

/** The trails are given oldest first. */
function wordFrom(pair: Pair, trails: readonly Trail[]): Word {
  const notes = trails.flatMap((trail) => trail.notes);
  const played = trails.findLast(({ playedAt }) => playedAt !== undefined);
  const playedAt = played?.playedAt;
  const misses = notes.filter(({ says }) => says === 'missed');
  let mark: Mark = 'none';
  let isConfirmed = false;
  let askedAt: number | undefined;
  for (const { says, time } of notes) {
    if (says === 'none' || says === 'known' || says === 'aside') mark = says;
    else askedAt = time;
    if (says === 'recalled' || says === 'missed') isConfirmed = says === 'recalled';
    if (says === 'missed') mark = 'none';
  }
  return {
    pair,
    standing: standingOf(mark, isConfirmed, (askedAt ?? playedAt) !== undefined),
    mark,
    isConfirmed,
    dueAt: dueAfter(notes),
    askedAt,
    playedAt,
    wasJustMissed: !isConfirmed && misses.some(({ time }) => time >= (playedAt ?? 0)),
    hasJustSlipped: played?.hasJustSlipped ?? false,
    misses: misses.length,
    slips: sum(trails.map(({ slips }) => slips)),
  };
}

/** By the text of each side: the trails of pairs that a list once held, and holds no more. */
function leftBehind(
  { trails, lists }: Learner,
  list: string,
  keys: ReadonlySet<string>,
): Map<string, Trail[]> {
  const bySide = new Map<string, Trail[]>();
  for (const [key, pair] of lists.get(list)?.met ?? []) {
    const trail = trails.get(key);
    if (!trail || keys.has(key)) continue;
    for (const { text } of pair) entryIn(bySide, text, () => []).push(trail);
  }
  return bySide;
}

/** A word for each pair. One that was corrected on one side goes on from where it was. */
export function wordsOf(
  learner: Learner | undefined,
  list: string,
  pairs: readonly Pair[],
): Word[] {
  if (!learner) return pairs.map((pair) => wordFrom(pair, []));
  const keys = pairs.map(pairKey);
  const earlier = leftBehind(learner, list, new Set(keys));
  return pairs.map((pair, index) => {
    const own = learner.trails.get(at(keys, index));
    const forerunners = new Set(pair.flatMap(({ text }) => earlier.get(text) ?? []));
    // Two pairs that were in the list at one time are two words.
    const trails = [...forerunners].filter(({ lastAt }) => lastAt <= (own?.firstAt ?? Infinity));
    trails.sort((a, b) => a.lastAt - b.lastAt);
    return wordFrom(pair, own ? [...trails, own] : trails);
  });
}
