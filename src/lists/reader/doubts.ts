import type { ReadingOptions } from '../../decks/deck.js';
import type { TextPair } from '../../decks/own-deck.js';
import { type Findings, findingsWith } from './findings.js';
import type { Doubt, RunnerUp } from './reading.js';
import { type Remedy, suspicionsOf } from './suspicions.js';
import type { OpenFile } from './table.js';

// The one rule for every doubt: it has a runner-up that has been seen to give other pairs.

/** Each try reads the whole file again. */
const mostTries = 3;
const mostRunnersUp = 2;

const needsNoShellQuotes = /^[\w,-]+$/;
/** What a shell would act on even inside double quotes. */
const liveInDoubleQuotes = /["$`!]/;

interface Constraints {
  /** What a person has settled. */
  readonly given: ReadingOptions;
  /** What the file was read with, which an example adds to. */
  readonly options: ReadingOptions;
  /** Whether an example leaves these pairs open. */
  readonly fits: (pairs: readonly TextPair[]) => boolean;
}

/** A suspicion that leads to no other pairs is dropped. */
export async function doubtsOn(
  findings: Findings,
  file: OpenFile,
  { given, options, fits }: Constraints,
): Promise<Doubt[]> {
  const doubts: Doubt[] = [];
  const isOpen = ({ option }: Remedy): boolean => given[option] === undefined;
  const seen = [findings.found.pairs];

  async function runnersUpAmong(
    remedies: readonly Remedy[],
  ): Promise<(RunnerUp & { flag: string })[]> {
    const found = [];
    for (const remedy of remedies.filter(isOpen).slice(0, mostTries)) {
      const changed = { [remedy.option]: remedy.value };
      const pairs = (await findingsWith(file, { ...options, ...changed }))?.found.pairs;
      if (!pairs || !fits(pairs) || seen.some((other) => areSame(pairs, other))) continue;
      // Words that match themselves are seldom meant, so that is offered only where nothing else is.
      if (found.length > 0 && pairs.every(([front, back]) => front === back)) continue;
      seen.push(pairs);
      if (found.push({ options: changed, pairs, flag: flagFor(remedy) }) === mostRunnersUp) break;
    }
    return found;
  }

  for (const { message, settledBy, remedies } of suspicionsOf(findings)) {
    if (given[settledBy] !== undefined) continue;
    const runnersUp = await runnersUpAmong(remedies);
    if (runnersUp[0]) doubts.push({ message, flag: runnersUp[0].flag, runnersUp });
  }
  return doubts;
}

function areSame(pairs: readonly TextPair[], others: readonly TextPair[]): boolean {
  if (pairs.length !== others.length) return false;
  return pairs.every((pair, row) => pair.every((text, side) => text === others[row]?.[side]));
}

export function flagFor({ option, value }: Remedy): string {
  if (typeof value === 'boolean') return value ? `--${option}` : `--no-${option}`;
  return `--${option} ${forShell(value)}`;
}

function forShell(value: string): string {
  if (needsNoShellQuotes.test(value)) return value;
  if (!liveInDoubleQuotes.test(value)) return `"${value}"`;
  return `'${value.replaceAll("'", String.raw`'\''`)}'`;
}
