import { at, sum } from '../arrays.js';
import { pairKey } from '../decks/deck.js';
import { pairFrom } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import { type AnswerKind, type Mark, marks, type WordNote } from './notes.js';

// What a person has said of their words away from the board: answers in checks, and marks.

interface Answered {
  readonly pair: Pair;
  readonly mark: Mark;
  readonly isConfirmed: boolean;
  readonly rightsInARow: number;
  readonly wrongs: number;
  /** Absent for a word that has only been marked. */
  readonly askedAt: number | undefined;
}

export interface Answers {
  /** By `pairKey`. */
  readonly words: ReadonlyMap<string, Answered>;
  readonly lastCheckAt: number | undefined;
}

/** How many of a person's latest answers tell whether they are guessing. */
const answersWeighed = 24;

/** One guess in four is right, so someone who is often wrong has to be right more often. */
const rightsToConfirm = [
  { upToWrongShare: 0.2, rights: 2 },
  { upToWrongShare: 0.5, rights: 3 },
  { upToWrongShare: 1, rights: 4 },
] as const;

function rightsNeeded(latest: readonly AnswerKind[]): number {
  const wrongShare = sum(latest.map((kind) => Number(kind === 'wrong'))) / latest.length;
  const steps = rightsToConfirm.filter(({ upToWrongShare }) => wrongShare <= upToWrongShare);
  return at(steps, 0).rights;
}

function afterAnswer(word: Answered, kind: AnswerKind, time: number, needed: number): Answered {
  const rightsInARow = kind === 'right' ? word.rightsInARow + 1 : 0;
  return {
    ...word,
    askedAt: time,
    rightsInARow,
    wrongs: word.wrongs + Number(kind === 'wrong'),
    isConfirmed: kind === 'right' && (word.isConfirmed || rightsInARow >= needed),
  };
}

const isMark = (says: WordNote['says']): says is Mark => marks.some((mark) => mark === says);

/** From one person's notes, the oldest first. */
export function answersFrom(notes: readonly WordNote[]): Answers {
  const words = new Map<string, Answered>();
  let latest: AnswerKind[] = [];
  let lastCheckAt: number | undefined;
  for (const { pair: texts, time, says } of notes) {
    const pair = pairFrom(texts);
    const key = pairKey(pair);
    const word = words.get(key) ?? {
      pair,
      mark: 'none',
      isConfirmed: false,
      rightsInARow: 0,
      wrongs: 0,
      askedAt: undefined,
    };
    if (isMark(says)) {
      words.set(key, { ...word, mark: says });
      continue;
    }
    latest = [...latest, says].slice(-answersWeighed);
    lastCheckAt = time;
    words.set(key, afterAnswer(word, says, time, rightsNeeded(latest)));
  }
  return { words, lastCheckAt };
}
