import { at } from '../arrays.js';
import { pairKey } from '../decks/deck.js';
import type { Face, Pair } from '../engine/deal.js';
import { type Random, shuffled } from '../engine/random.js';
import { namesPicture } from '../pictures/picture-files.js';
import { dayLength } from '../saves/record.js';
import type { Learner } from './learners.js';
import { standingOf } from './standing.js';

// The short check before a deal: which words it asks, and what it offers as answers.

export interface Question {
  readonly pair: Pair;
  readonly asked: Face;
  readonly choices: readonly Face[];
  /** Which of the choices is right. */
  readonly answer: number;
}

const choiceCount = 4;
/** "I don't know" comes after the choices. */
export const dontKnow = choiceCount;
const questionCount = 8;
/** For this long, the words of the last game and the last check are too fresh to prove anything. */
const freshMilliseconds = 60 * 60 * 1000;
/** A confirmed word is asked once more after this many days, and then at this gap again. */
const recheckDays = 30;

function isFresh({ words, answers, games }: Learner, key: string, now: number): boolean {
  const played = words.get(key);
  const askedAt = answers.words.get(key)?.askedAt;
  const shownAt = played?.lastGame === games ? played.playedAt : -Infinity;
  const checkedAt = askedAt === answers.lastCheckAt ? (askedAt ?? -Infinity) : -Infinity;
  return now - Math.max(shownAt, checkedAt) < freshMilliseconds;
}

/** The nearer a word is to being confirmed, the sooner it is asked. */
const reasons = ['was right', 'practised', 'recheck', 'learning', 'new'] as const;
type Reason = (typeof reasons)[number];

function reasonToAsk(learner: Learner | undefined, key: string, now: number): Reason | undefined {
  if (!learner) return 'new';
  const standing = standingOf(learner, key);
  if (standing === 'aside' || standing === 'marked' || isFresh(learner, key, now)) return undefined;
  const { askedAt = 0, rightsInARow = 0 } = learner.answers.words.get(key) ?? {};
  if (standing !== 'confirmed') return rightsInARow > 0 ? 'was right' : standing;
  return now - askedAt >= recheckDays * dayLength ? 'recheck' : undefined;
}

function pairsToAsk(learner: Learner | undefined, pairs: readonly Pair[], now: number): Pair[] {
  const wanted = pairs
    .map((pair) => {
      const key = pairKey(pair);
      const meetings = learner?.words.get(key)?.meetings ?? 0;
      return { pair, meetings, reason: reasonToAsk(learner, key, now) };
    })
    .sort((a, b) => b.meetings - a.meetings);
  const inOrder = reasons.flatMap((reason) => {
    const some = wanted.filter((word) => word.reason === reason);
    return reason === 'recheck' ? some.slice(0, 1) : some;
  });
  return inOrder.slice(0, questionCount).map(({ pair }) => pair);
}

const textKey = ({ text }: Face): string => text.toLowerCase();

/** Faces from one side of the list that differ from each other, and cannot be taken for right. */
function wrongChoices(asked: Face, side: 0 | 1, pairs: readonly Pair[]): Face[] {
  const holdsAsked = (pair: Pair): boolean => pair.map(textKey).includes(textKey(asked));
  const barred = new Set(pairs.filter(holdsAsked).flat().map(textKey));
  const choices: Face[] = [];
  for (const pair of pairs) {
    if (choices.length === choiceCount - 1) break;
    if (!barred.has(textKey(pair[side]))) choices.push(pair[side]);
    barred.add(textKey(pair[side]));
  }
  return choices;
}

/** A word that is its own answer, or that is a picture file, makes no question. */
function canBeAsked(pair: Pair): boolean {
  const [front, back] = pair;
  return textKey(front) !== textKey(back) && !pair.some(({ text }) => namesPicture(text));
}

/** None where the list is too short to offer enough choices. */
export function questionsFor(
  learner: Learner | undefined,
  list: readonly Pair[],
  now: number,
  random: Random,
): Question[] {
  const pairs = shuffled(list.filter(canBeAsked), random);
  return shuffled(pairsToAsk(learner, pairs, now), random).flatMap((pair) => {
    // Each right answer turns the next question on that word the other way round.
    const rights = learner?.answers.words.get(pairKey(pair))?.rightsInARow ?? 0;
    const side = rights % 2 === 0 ? 1 : 0;
    const asked = at(pair, 1 - side);
    const wrong = wrongChoices(asked, side, shuffled(pairs, random));
    if (wrong.length < choiceCount - 1) return [];
    const answer = random(choiceCount);
    return { pair, asked, choices: wrong.toSpliced(answer, 0, pair[side]), answer };
  });
}
