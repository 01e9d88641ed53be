import { entryIn } from '../arrays.js';
import { keyOf, type TextPair } from '../decks/own-deck.js';
import { personKey } from '../engine/seats.js';
import { memoise } from '../memoise.js';

// All progress is worked out from notes: one for each thing that has happened to a person's word.

/** `repeated`: it was right, but had been shown too lately for that to prove anything. */
export const answerKinds = ['recalled', 'repeated', 'missed'] as const;
/** `none` takes a mark off again. */
export const marks = ['none', 'known', 'aside'] as const;

/** `shown`: its answer was in view. `afresh`: nothing before this note counts any longer. */
export const events = ['shown', 'afresh'] as const;

export type AnswerKind = (typeof answerKinds)[number];
export type Mark = (typeof marks)[number];
export type Side = 0 | 1;

export interface Note {
  readonly person: string;
  /** The name of the list in which it was made. */
  readonly list: string;
  /** That list's folder. Games and older files do not tell. */
  readonly folder?: string | undefined;
  /** How many pairs the list had. Only games tell. */
  readonly listLength?: number | undefined;
  readonly pair: TextPair;
  /** Of an answer: the side that was shown. One that does not tell counts for both. */
  readonly side?: Side | undefined;
  readonly time: number;
  /** `played` and `slipped` come from the saved games. */
  readonly says: AnswerKind | Mark | (typeof events)[number] | 'played' | 'slipped';
}

/** All that one person had learnt by then is another's: they had played without giving their name. */
export interface HandOver {
  readonly from: string;
  readonly to: string;
  readonly time: number;
}

/** One person's notes, the earliest first. They go by `pairKey`, so a list can be renamed or extended. */
export interface Notebook {
  readonly person: string;
  readonly notes: readonly Note[];
  /** Those that still count. */
  readonly byPair: ReadonlyMap<string, readonly Note[]>;
}

export function isAnswer({ says }: Note): boolean {
  return says === 'recalled' || says === 'repeated' || says === 'missed';
}

export function isFromGame({ says }: Note): boolean {
  return says === 'played' || says === 'slipped';
}

/** Adds to one pair's notes. Those from games are given first, whenever they were played. */
export function addNote(notes: Note[], note: Note): Note[] {
  const isLater = (other: Note): boolean => isFromGame(other) && other.time > note.time;
  if (note.says === 'afresh') notes.splice(0, Infinity, ...notes.filter(isLater));
  notes.push(note);
  return notes;
}

/** By `personKey`. Where `wanted` people are given, nobody else's is made. */
export function notebooksOf(
  notes: readonly Note[],
  handOvers: readonly HandOver[],
  wanted?: readonly string[],
): Map<string, Notebook> {
  const keyFor = memoise(personKey);
  const keys = wanted?.map(keyFor);
  const notebooks = new Map<
    string,
    { person: string; notes: Note[]; byPair: Map<string, Note[]> }
  >();
  const notebookFor = memoise((person) => {
    const key = keyFor(person);
    const isWanted = !keys || keys.includes(key);
    return (
      isWanted &&
      entryIn(notebooks, key, () => ({ person, notes: [], byPair: new Map<string, Note[]>() }))
    );
  });
  for (const note of notes) {
    const handOver = handOvers.find(
      ({ from, time }) => note.time <= time && keyFor(from) === keyFor(note.person),
    );
    const notebook = notebookFor(handOver?.to ?? note.person);
    if (!notebook) continue;
    notebook.notes.push(note);
    addNote(
      entryIn(notebook.byPair, keyOf(note.pair), () => []),
      note,
    );
  }
  return notebooks;
}
