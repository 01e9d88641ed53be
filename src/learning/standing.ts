import { pairKey } from '../decks/deck.js';
import type { Pair } from '../engine/deal.js';
import type { Learner, PlayedList } from './learners.js';

/** How a word stands for one person. Only a check confirms it; games leave it practised. */
type Standing = 'confirmed' | 'marked' | 'practised' | 'learning' | 'new' | 'aside';

/** It was missed in a check, and has not been on a board since. */
export function wasJustMissed({ words, answers }: Learner, key: string): boolean {
  const answered = answers.words.get(key);
  if (answered?.askedAt === undefined || answered.rightsInARow > 0) return false;
  return answered.askedAt > (words.get(key)?.playedAt ?? -Infinity);
}

export function standingOf(learner: Learner | undefined, key: string): Standing {
  if (!learner) return 'new';
  const played = learner.words.get(key);
  const answered = learner.answers.words.get(key);
  if (answered?.mark === 'aside') return 'aside';
  if (answered?.isConfirmed) return 'confirmed';
  if (answered?.mark === 'known') return 'marked';
  if (played?.dueAt !== undefined && !wasJustMissed(learner, key)) return 'practised';
  return played || answered?.rightsInARow ? 'learning' : 'new';
}

/** A list as its file is now. */
export interface ListContents {
  readonly name: string;
  /** The name of its folder, to tell it from another list of the same name. */
  readonly folder?: string;
  readonly keys: ReadonlySet<string>;
}

export function listContents(name: string, pairs: readonly Pair[]): ListContents {
  return { name, keys: new Set(pairs.map(pairKey)) };
}

export interface ListProgress extends Omit<ListContents, 'keys'> {
  readonly player: string;
  readonly counts: Readonly<Record<Standing, number>>;
  /** By games alone, whatever the checks and marks say. */
  readonly inGames: { readonly practised: number; readonly learning: number };
  /** Those most often answered wrongly, and not yet known. */
  readonly hardest: readonly Pair[];
}

const hardestShown = 3;

function hardestAmong({ answers }: Learner, keys: ReadonlySet<string>): Pair[] {
  return [...answers.words]
    .filter(([key]) => keys.has(key))
    .map(([, word]) => word)
    .filter(({ wrongs, isConfirmed, mark }) => wrongs > 0 && !isConfirmed && mark === 'none')
    .sort((a, b) => b.wrongs - a.wrongs)
    .slice(0, hardestShown)
    .map(({ pair }) => pair);
}

/** `length` is given where the keys are only some of the list's. */
export function listProgress(
  learner: Learner,
  { keys, ...label }: ListContents,
  length = keys.size,
): ListProgress {
  const unlisted = Math.max(0, length - keys.size);
  const counts = { confirmed: 0, marked: 0, practised: 0, learning: 0, new: unlisted, aside: 0 };
  const inGames = { practised: 0, learning: 0 };
  for (const key of keys) {
    counts[standingOf(learner, key)]++;
    const played = learner.words.get(key);
    if (played) inGames[played.dueAt === undefined ? 'learning' : 'practised']++;
  }
  return { ...label, player: learner.name, counts, inGames, hardest: hardestAmong(learner, keys) };
}

/** The files that a list of this name may be: its namesakes, or else itself under a new name. */
function filesOf(
  name: string,
  { met }: PlayedList,
  files: readonly ListContents[],
): ListContents[] {
  const namesakes = files.filter((file) => file.name === name);
  const played = namesakes.filter(({ keys }) => [...met].some((key) => keys.has(key)));
  if (namesakes.length > 0) return played.length > 0 ? played : namesakes.slice(0, 1);
  return files.filter(({ keys }) => [...met].every((key) => keys.has(key))).slice(0, 1);
}

/** Each list that someone has played. Where its file has gone, the saves tell what it held. */
export function everyListOf(learner: Learner, files: readonly ListContents[]): ListProgress[] {
  const found = new Set<ListContents>();
  const gone: ListProgress[] = [];
  for (const [name, list] of learner.lists) {
    const own = filesOf(name, list, files);
    own.forEach((file) => found.add(file));
    if (own.length === 0) gone.push(listProgress(learner, { name, keys: list.met }, list.pairs));
  }
  return [...[...found].map((file) => listProgress(learner, file)), ...gone];
}
