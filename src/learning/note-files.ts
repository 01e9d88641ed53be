import { join } from 'node:path';
import * as v from 'valibot';
import { at } from '../arrays.js';
import { limits } from '../config.js';
import { keyOf } from '../decks/own-deck.js';
import { personKey } from '../engine/seats.js';
import { once } from '../memoise.js';
import { isProblem } from '../problem.js';
import type { SaveFile } from '../saves/autosave.js';
import { namesIn } from '../saves/folders.js';
import { parseStored, refusalOf, storedText, textFromFile, wholeNumber } from '../saves/schemas.js';
import type { Tell } from '../system/notices.js';
import { failedOn, readRegularFile } from '../system/read-file.js';
import { type AnswerKind, answerKinds, events, type HandOver, marks, type Note } from './notes.js';

/** Version 1's answers were picked from four. */
const choices = ['right', 'wrong', 'unsure'] as const;

const identity = { format: 'memory-words', version: 3, description: 'a file of answers' } as const;
const longestListName = 255;
/** A run goes on in another file after so many notes, since each answer writes its file anew. */
const notesInAFile = 500;

const latestTime = Date.UTC(10_000, 0);
const kinds: readonly unknown[] = [...answerKinds, ...marks, ...events, ...choices];

/** `order` takes the place of `time` in sorting, where the clock had gone back behind an earlier note. */
type OrderedNote = Note & { readonly order?: number | undefined };
type StoredNote = Omit<OrderedNote, 'says'> & {
  readonly says: Note['says'] | (typeof choices)[number];
};

function isTime(time: unknown): boolean {
  return typeof time === 'number' && Number.isInteger(time) && time >= 0 && time <= latestTime;
}

/**
 * Makes a note's texts safe where it lies, and gives whether it is sound. A schema would take longer
 * over a year's notes than all the rest of a launch.
 */
function cleanUp(stored: unknown): boolean {
  const note = Object(stored) as Record<keyof StoredNote, unknown>;
  const { pair, side, time, order = time, says } = note;
  if (!Array.isArray(pair) || pair.length !== 2) return false;
  note.person = textFromFile(note.person, limits.nameLength);
  note.list = textFromFile(note.list, longestListName);
  pair[0] = textFromFile(pair[0], limits.faceLength);
  pair[1] = textFromFile(pair[1], limits.faceLength);
  const hasTexts = note.person !== '' && note.list !== '' && !pair.includes('');
  const hasSide = side === undefined || side === 0 || side === 1;
  return hasTexts && hasSide && isTime(time) && isTime(order) && kinds.includes(says);
}

const person = storedText(limits.nameLength);
const fileSchema = v.object({
  notes: v.array(v.custom<StoredNote>(cleanUp)),
  handOvers: v.optional(v.array(v.object({ from: person, to: person, time: wholeNumber })), []),
});

type StoredFile = v.InferOutput<typeof fileSchema>;
/** Answers and marks on disk. Each run has files of its own, so that no window writes over another's. */
export interface NoteFiles {
  /** Both are the earliest first. */
  all(): readonly Note[];
  handOvers(): readonly HandOver[];
  /** It grows with every change. */
  revision(): number;
  add(note: Note): void;
  /** Changes what this run's last note says. */
  amend(says: AnswerKind): void;
  handOver(handOver: HandOver): void;
}

interface Contents {
  readonly notes: OrderedNote[];
  readonly handOvers: HandOver[];
}

/** One right choice may be a guess, so it takes two running to count as recalled. */
function withoutChoices(stored: StoredFile['notes']): OrderedNote[] {
  const wasRight = new Set<string>();
  return stored.map((note) => {
    const { says } = note;
    if (says !== 'right' && says !== 'wrong' && says !== 'unsure') return note as OrderedNote;
    const key = `${personKey(note.person)}\n${keyOf(note.pair)}`;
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

const orderOf = ({ order, time }: Pick<OrderedNote, 'order' | 'time'>): number => order ?? time;

/** A file that cannot be used is reported, left in place and passed over. */
function readFolder(folder: string, tell: Tell): Contents {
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
  const notes = files.flatMap((file) => file.notes);
  notes.sort((a, b) => orderOf(a) - orderOf(b));
  return {
    notes: withoutChoices(notes),
    handOvers: files.flatMap(({ handOvers }) => handOvers).sort((a, b) => a.time - b.time),
  };
}

export function createNoteFiles(
  home: string,
  newId: () => string,
  tell: Tell,
  save: SaveFile,
): NoteFiles {
  const folder = join(home, 'words');
  const everything = once(() => readFolder(folder, tell));
  const newFile = (): Contents & { readonly path: () => string } => ({
    notes: [],
    handOvers: [],
    path: once(() => join(folder, `${newId()}.json`)),
  });
  let own = newFile();
  let revision = 0;

  /** Makes one change, to all that is known and to this run's file. */
  function change(apply: (contents: Contents) => void): void {
    [everything(), own].forEach(apply);
    revision++;
    const { format, version } = identity;
    const { path, notes, handOvers } = own;
    save(path(), () => `${JSON.stringify({ format, version, notes, handOvers })}\n`);
  }

  return {
    all: () => everything().notes,
    handOvers: () => everything().handOvers,
    revision: () => revision,
    add(note) {
      const last = everything().notes.at(-1);
      const isBehind = last !== undefined && note.time < orderOf(last);
      const ordered = isBehind ? { ...note, order: orderOf(last) + 1 } : note;
      if (own.notes.length === notesInAFile) own = newFile();
      change(({ notes }) => notes.push(ordered));
    },
    amend(says) {
      const amended = { ...at(own.notes, own.notes.length - 1), says };
      change(({ notes }) => notes.splice(-1, 1, amended));
    },
    handOver: (handOver) => change(({ handOvers }) => handOvers.push(handOver)),
  };
}
