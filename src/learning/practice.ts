import { clamp } from '../arrays.js';
import { pairKey, type PracticeOrder } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import type { Learner, Learners } from './learners.js';
import { standingOf, wasJustMissed } from './standing.js';

// Which of a list's words go on the board.

/** How many words are being learned at a time, as a share of the board's pairs. */
const learningShare = 1.25;
/** The share of the board that practised words may take ahead of those, when they are due. */
const dueShare = 0.125;

/** Those that one of these people has never met, in alphabetical order. */
export function newPairsFor(people: Learners, pairs: readonly Pair[]): Pair[] {
  return pairs
    .filter((pair) => people.some((learner) => standingOf(learner, pairKey(pair)) === 'new'))
    .sort(([a], [b]) => a.text.localeCompare(b.text, 'en'));
}

/** The most pressing first. A practised word is resting until it is due, and a known one is never due. */
const needKinds = ['learning', 'new', 'due', 'resting', 'aside'] as const;

interface Need {
  readonly kind: (typeof needKinds)[number];
  /** Within a kind, the more urgent pair is dealt first. */
  readonly urgency: number;
}

function needOf(learner: Learner | undefined, key: string, now: number): Need {
  if (!learner) return { kind: 'new', urgency: 0 };
  const standing = standingOf(learner, key);
  const played = learner.words.get(key);
  const gamesAgo = learner.games - (played?.lastGame ?? 0);
  const wasRight = (learner.answers.words.get(key)?.rightsInARow ?? 0) > 0;
  const wasMissed = wasJustMissed(learner, key);
  if (standing === 'aside') return { kind: 'aside', urgency: 0 };
  if (standing === 'marked' || wasRight) return { kind: 'resting', urgency: gamesAgo };
  if (!played) return { kind: 'new', urgency: Number(wasMissed) };
  if (played.dueAt === undefined || wasMissed) {
    return { kind: 'learning', urgency: gamesAgo + Number(played.hasJustSlipped || wasMissed) };
  }
  if (now >= played.dueAt) return { kind: 'due', urgency: now - played.dueAt };
  return { kind: 'resting', urgency: gamesAgo };
}

function mostPressingFirst(a: Need, b: Need): number {
  return needKinds.indexOf(a.kind) - needKinds.indexOf(b.kind) || b.urgency - a.urgency;
}

/** How much a pair needs practice, for whichever of these people needs it most. */
function needFor(people: Learners, pair: Pair, now: number): Need {
  const key = pairKey(pair);
  const needs = people.map((learner) => needOf(learner, key, now));
  return needs.sort(mostPressingFirst)[0] ?? { kind: 'new', urgency: 0 };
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
      ...ofKind('aside'),
    ];
    return ordered.map(({ entry }) => entry);
  };
}
