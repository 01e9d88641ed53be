import { dirname, resolve } from 'node:path';
import type { Deck } from '../decks/deck.js';
import { keyOf, textsOf } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import { correctionFinder } from './corrections.js';
import {
  addNote,
  isAnswer,
  isFromGame,
  type Mark,
  type Note,
  type Notebook,
  type Side,
} from './notes.js';

// The one measure of a word. docs/reference/learning.md sets out the rules.

export type Standing = 'new' | 'learning' | 'known' | 'aside';

/** A list as its file is now. Without a `choice`, nothing tells which folder it is in. */
export type ListContents = Pick<Deck, 'name' | 'choice'> & { readonly contents: readonly Pair[] };

/** How one pair of a list stands for one person. */
export interface Word {
  readonly pair: Pair;
  /** The earliest first. */
  readonly notes: readonly Note[];
  /** Where a slip in it has been corrected: the answers to its earlier text, as if to this one. */
  readonly earlierAnswers: readonly Note[];
  readonly standing: Standing;
  readonly mark: Mark;
  /** Its answers show it to be known, whatever its mark says. */
  readonly isConfirmed: boolean;
}

/** For this long after a word's answer has been shown, knowing it proves nothing. */
const freshMilliseconds = 60 * 60 * 1000;

const noNotes: readonly Note[] = [];

export function folderOf({ choice }: Pick<Deck, 'choice'>): string | undefined {
  return choice && dirname(resolve(choice.deck));
}

/** Whether a note answers the question that shows this side. */
export function answersSide(note: Note, pair: Pair, side: Side): boolean {
  return isAnswer(note) && (note.side === undefined || note.pair[note.side] === pair[side].text);
}

function standingOf(mark: Mark, isConfirmed: boolean, notes: readonly Note[]): Standing {
  if (mark !== 'none') return mark;
  if (isConfirmed) return 'known';
  return notes.some((note) => isAnswer(note) || isFromGame(note)) ? 'learning' : 'new';
}

const proves = ({ says }: Note): boolean => says === 'recalled' || says === 'missed';

function markIn(notes: readonly Note[]): Mark {
  for (const { says } of notes.toReversed()) {
    if (says === 'missed') return 'none';
    if (says === 'none' || says === 'known' || says === 'aside') return says;
  }
  return 'none';
}

function wordFrom(pair: Pair, notes: readonly Note[], earlierAnswers = noNotes): Word {
  const lastProofs = ([0, 1] as const).flatMap(
    (side) => notes.findLast((note) => proves(note) && answersSide(note, pair, side)) ?? [],
  );
  const isConfirmed = lastProofs.length > 0 && lastProofs.every(({ says }) => says === 'recalled');
  const mark = markIn(notes);
  const standing = standingOf(mark, isConfirmed, notes);
  return { pair, notes, earlierAnswers, standing, mark, isConfirmed };
}

export function withNote({ pair, notes, earlierAnswers }: Word, note: Note): Word {
  return wordFrom(
    pair,
    addNote([...notes], note),
    note.says === 'afresh' ? noNotes : earlierAnswers,
  );
}

/** A word for each pair of the list. */
export function wordsOf(notebook: Notebook | undefined, list: ListContents): Word[] {
  if (!notebook) return list.contents.map((pair) => wordFrom(pair, noNotes));
  const answersBefore = correctionFinder(notebook, list.name, folderOf(list), list.contents);
  return list.contents.map((pair) => {
    const notes = notebook.byPair.get(keyOf(textsOf(pair)));
    return wordFrom(pair, notes ?? noNotes, answersBefore(pair));
  });
}

/** Where its answer has only just been shown: the time from which a right answer counts again. */
export function countsFrom({ notes }: Word, now: number): number | undefined {
  const showings = notes.filter(
    (note) => note.says === 'missed' || note.says === 'shown' || isFromGame(note),
  );
  // A time that is far ahead comes from a clock that was wrong.
  const lately = showings.filter(({ time }) => Math.abs(now - time) < freshMilliseconds);
  if (lately.length === 0) return undefined;
  return Math.max(...lately.map(({ time }) => time)) + freshMilliseconds;
}

export function countNotes({ notes }: Word, wanted: Note['says']): number {
  return notes.filter(({ says }) => says === wanted).length;
}
