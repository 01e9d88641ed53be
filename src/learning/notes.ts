import { join } from 'node:path';
import * as v from 'valibot';
import { limits } from '../config.js';
import type { TextPair } from '../decks/own-deck.js';
import { once } from '../once.js';
import { isProblem } from '../problem.js';
import type { SaveFile } from '../saves/autosave.js';
import { namesIn } from '../saves/folders.js';
import { parseStored, storedText, wholeNumber } from '../saves/schemas.js';
import { failedOn, readRegularFile, unusable } from '../system/read-file.js';

const answerKinds = ['right', 'wrong', 'unsure'] as const;
/** `none` takes a mark off again. */
export const marks = ['none', 'known', 'aside'] as const;

export type AnswerKind = (typeof answerKinds)[number];
export type Mark = (typeof marks)[number];

export interface WordNote {
  readonly person: string;
  /** The name of the list in which it was made. */
  readonly list: string;
  readonly pair: TextPair;
  /** The answers of one check all have the time at which it began. */
  readonly time: number;
  readonly says: AnswerKind | Mark;
}

const identity = { format: 'memory-words', version: 1, description: 'a file of answers' } as const;

const face = storedText(limits.faceLength);
const longestListName = 255;

const fileSchema = v.object({
  notes: v.array(
    v.object({
      person: storedText(limits.nameLength),
      list: storedText(longestListName),
      pair: v.tuple([face, face]),
      time: wholeNumber,
      says: v.picklist([...answerKinds, ...marks]),
    }),
  ),
});

/** Answers and marks. Each run has a file of its own, so that no window writes over another's. */
export interface WordNotes {
  /** The oldest first. */
  all(): readonly WordNote[];
  add(note: WordNote): void;
}

function notesIn(path: string): WordNote[] {
  const parsed = parseStored(readRegularFile(path).toString('utf8'), identity, fileSchema);
  if ('cause' in parsed) throw unusable(path, parsed.cause);
  return parsed.value.notes;
}

/** A file that cannot be used is reported, left in place and passed over. */
function readNotes(folder: string, tell: (notice: string) => void): WordNote[] {
  function orNothing<T>(path: string, read: (path: string) => T[]): T[] {
    try {
      return read(path);
    } catch (error) {
      tell((isProblem(error) ? error : failedOn(path, error)).message);
      return [];
    }
  }
  return orNothing(folder, namesIn)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => orNothing(join(folder, name), notesIn))
    .sort((a, b) => a.time - b.time);
}

export function createWordNotes(
  home: string,
  newId: () => string,
  tell: (notice: string) => void,
  save: SaveFile,
): WordNotes {
  const folder = join(home, 'words');
  const path = once(() => join(folder, `${newId()}.json`));
  const all = once(() => readNotes(folder, tell));
  const notes: WordNote[] = [];
  const { format, version } = identity;
  return {
    all,
    add(note) {
      all().push(note);
      notes.push(note);
      save(path(), () => `${JSON.stringify({ format, version, notes })}\n`);
    },
  };
}
