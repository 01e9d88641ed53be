import type { ReadingOptions } from '../../decks/deck.js';
import type { TextPair } from '../../decks/own-deck.js';
import { Problem } from '../../problem.js';
import type { FileFault } from '../../system/read-file.js';

type SkipKind =
  | 'empty'
  /** A title, a comment, formatting, or the header again. */
  | 'not-a-card'
  | 'missing-side'
  | 'too-long'
  | 'repeat';

/** `reason` is in English, for the command line. */
export type WhySkipped = Readonly<{ kind: SkipKind; reason: string }>;

export type Skipped = Readonly<{ line: number }> & WhySkipped;

export type TextColumn = Readonly<{ number: number; name: string | null; example: string }>;

/** Another way to read a file. */
export type RunnerUp = Readonly<{ options: ReadingOptions; pairs: readonly TextPair[] }>;

/** A reason to look at a reading before playing it, with one or two others and the first one's flag. */
export type Doubt = Readonly<{ message: string; flag: string; runnersUp: readonly RunnerUp[] }>;

export interface Reading {
  readonly encoding: string;
  /** Null for a bare list or a workbook. */
  readonly separator: string | null;
  readonly sheet: string | null;
  readonly header: { readonly line: number; readonly names: readonly string[] } | null;
  readonly textColumns: readonly TextColumn[];
  /** Those in use, counted from 1. */
  readonly columns: readonly (number | 'last')[];
  readonly pairs: readonly TextPair[];
  /** The line that each pair is on. */
  readonly pairLines: readonly number[];
  readonly skipped: readonly Skipped[];
  /** What a program is told besides the doubts, since it is shown no pairs. */
  readonly notes: readonly string[];
  readonly doubts: readonly Doubt[];
  /** Those that give this reading without a guess, and the same as flags. */
  readonly options: ReadingOptions;
  readonly flags: string;
  readonly firstLines: readonly string[];
}

/** Why a file gives no pairs. Without a fault, what was asked for does not fit the file. */
export type Unreadable = Problem & Readonly<{ fault: FileFault | undefined }>;

/** `reason` is worded to follow "Cannot use PATH: ". */
export function unreadable(reason: string, fault?: FileFault): Unreadable {
  return Object.assign(new Problem('file', reason), { fault });
}
