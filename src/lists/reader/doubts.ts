import type { ReadingOptions } from '../../decks/deck.js';
import type { TextPair } from '../../decks/own-deck.js';
import { isProblem } from '../../problem.js';
import { examine, type Findings } from './findings.js';
import type { Doubt } from './reading.js';
import { type Remedy, suspicionsOf } from './suspicions.js';
import type { OpenFile } from './table.js';

// The one rule for every doubt: its flag is the likeliest that has been seen to give other pairs.

/** Each try reads the whole file again. */
const mostTries = 3;

const needsNoShellQuotes = /^[\w,-]+$/;
/** What a shell would act on even inside double quotes. */
const liveInDoubleQuotes = /["$`!]/;

/** A suspicion that no flag can act on is only a note. */
export async function doubtsOn(
  findings: Findings,
  options: ReadingOptions,
  file: OpenFile,
): Promise<{ doubts: Doubt[]; notes: string[] }> {
  const doubts: Doubt[] = [];
  const notes: string[] = [];
  const isOpen = ({ option }: Remedy): boolean => options[option] === undefined;
  const givesOtherPairs = async ({ option, value }: Remedy): Promise<boolean> => {
    const pairs = await pairsWith({ ...options, [option]: value }, file);
    return pairs !== undefined && !areSame(pairs, findings.found.pairs);
  };

  for (const { kind, message, settledBy, remedies } of suspicionsOf(findings)) {
    if (options[settledBy] !== undefined) continue;
    const remedy = await firstThat(givesOtherPairs, remedies.filter(isOpen).slice(0, mostTries));
    if (remedy) doubts.push({ kind, message, flag: flagFor(remedy) });
    else notes.push(message);
  }
  return { doubts, notes };
}

async function firstThat<T>(
  passes: (item: T) => Promise<boolean>,
  items: readonly T[],
): Promise<T | undefined> {
  for (const item of items) {
    if (await passes(item)) return item;
  }
  return undefined;
}

async function pairsWith(
  options: ReadingOptions,
  file: OpenFile,
): Promise<readonly TextPair[] | undefined> {
  try {
    return examine(await file(options), options).found.pairs;
  } catch (error) {
    if (isProblem(error)) return undefined;
    throw error;
  }
}

function areSame(pairs: readonly TextPair[], others: readonly TextPair[]): boolean {
  if (pairs.length !== others.length) return false;
  return pairs.every((pair, row) => pair.every((text, side) => text === others[row]?.[side]));
}

function flagFor({ option, value }: Remedy): string {
  if (typeof value === 'boolean') return value ? `--${option}` : `--no-${option}`;
  return `--${option} ${forShell(value)}`;
}

function forShell(value: string): string {
  if (needsNoShellQuotes.test(value)) return value;
  if (!liveInDoubleQuotes.test(value)) return `"${value}"`;
  return `'${value.replaceAll("'", String.raw`'\''`)}'`;
}
