import { join } from 'node:path';
import * as v from 'valibot';
import { at } from '../arrays.js';
import { limits } from '../config.js';
import { pairKey } from '../decks/deck.js';
import { pairFrom, type TextPair } from '../decks/own-deck.js';
import { personKey } from '../engine/seats.js';
import { once } from '../memoise.js';
import { isProblem } from '../problem.js';
import type { SaveFile } from '../saves/autosave.js';
import { namesIn } from '../saves/folders.js';
import { parseStored, refusalOf, storedText, wholeNumber } from '../saves/schemas.js';
import type { Tell } from '../system/notices.js';
import { failedOn, readRegularFile } from '../system/read-file.js';

/** `repeated`: it was right, but had been shown too lately for that to prove anything. */
const answerKinds = ['recalled', 'repeated', 'missed'] as const;
/** `none` takes a mark off again. */
const marks = ['none', 'known', 'aside'] as const;
/** Version 1's answers were picked from four. */
const choices = ['right', 'wrong', 'unsure'] as const;

export type AnswerKind = (typeof answerKinds)[number];
export type Mark = (typeof marks)[number];

export interface WordNote {
  readonly person: string;
  /** The name of the list in which it was made. */
  readonly list: string;
  readonly pair: TextPair;
  readonly time: number;
  readonly says: AnswerKind | Mark;
}

/** All that one person had learnt by then is another's: they had played without giving their name. */
export interface HandOver {
  readonly from: string;
  readonly to: string;
  readonly time: number;
}

/** Both are the oldest first. */
export interface Notebook {
  readonly notes: readonly WordNote[];
  readonly handOvers: readonly HandOver[];
}

const identity = { format: 'memory-words', version: 2, description: 'a file of answers' } as const;
const person = storedText(limits.nameLength);
const face = storedText(limits.faceLength);
const longestListName = 255;

const fileSchema = v.object({
  notes: v.array(
    v.object({
      person,
      list: storedText(longestListName),
      pair: v.tuple([face, face]),
      time: wholeNumber,
      says: v.picklist([...answerKinds, ...marks, ...choices]),
    }),
  ),
  handOvers: v.optional(v.array(v.object({ from: person, to: person, time: wholeNumber })), []),
});

type StoredFile = v.InferOutput<typeof fileSchema>;

/** Answers and marks. Each run has a file of its own, so that no window writes over another's. */
export interface WordNotes {
  /** The same object until something is added. */
  all(): Notebook;
  add(note: WordNote): void;
  /** Changes what this run's last note says. */
  amend(says: AnswerKind): void;
  handOver(handOver: HandOver): void;
}

/** One right choice may be a guess, so it takes two running to count as recalled. */
function withoutChoices(stored: StoredFile['notes']): WordNote[] {
  const wasRight = new Set<string>();
  return stored.map((note) => {
    const { says } = note;
    if (says !== 'right' && says !== 'wrong' && says !== 'unsure') return { ...note, says };
    const key = `${personKey(note.person)}\n${pairKey(pairFrom(note.pair))}`;
    const isSecond = wasRight.delete(key);
    if (says !== 'right') return { ...note, says: 'missed' };
    wasRight.add(key);
    return { ...note, says: isSecond ? 'recalled' : 'repeated' };
  });
}

function readFile(path: string): StoredFile[] {
  const parsed = parseStored(readRegularFile(path).toString('utf8'), identity, fileSchema);
  if ('cause' in parsed) throw refusalOf(path, parsed);
  return [parsed.value];
}

/** A file that cannot be used is reported, left in place and passed over. */
function readNotebook(folder: string, tell: Tell): Notebook {
  function orNothing<T>(path: string, read: (path: string) => T[]): T[] {
    try {
      return read(path);
    } catch (error) {
      tell(isProblem(error) ? error : failedOn(path, error));
      return [];
    }
  }
  const files = orNothing(folder, namesIn)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => orNothing(join(folder, name), readFile));
  const byTime = (a: { time: number }, b: { time: number }): number => a.time - b.time;
  return {
    notes: withoutChoices(files.flatMap(({ notes }) => notes).sort(byTime)),
    handOvers: files.flatMap(({ handOvers }) => handOvers).sort(byTime),
  };
}

export function createWordNotes(
  home: string,
  newId: () => string,
  tell: Tell,
  save: SaveFile,
): WordNotes {
  const folder = join(home, 'words');
  const path = once(() => join(folder, `${newId()}.json`));
  const earlier = once(() => readNotebook(folder, tell));
  const { format, version } = identity;
  let own: Notebook = { notes: [], handOvers: [] };
  let all: Notebook | undefined;

  function change(changes: Partial<Notebook>): void {
    // Read first, or this run's own file would be among the earlier ones.
    earlier();
    own = { ...own, ...changes };
    all = undefined;
    save(path(), () => `${JSON.stringify({ format, version, ...own })}\n`);
  }

  return {
    all() {
      all ??= {
        notes: earlier().notes.concat(own.notes),
        handOvers: earlier().handOvers.concat(own.handOvers),
      };
      return all;
    },
    add: (note) => change({ notes: [...own.notes, note] }),
    amend: (says) =>
      change({ notes: own.notes.with(-1, { ...at(own.notes, own.notes.length - 1), says }) }),
    handOver: (handOver) => change({ handOvers: [...own.handOvers, handOver] }),
  };
}
