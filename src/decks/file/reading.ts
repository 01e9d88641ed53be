import { Problem } from '../../problem.js';
import type { TextPair } from '../word-list.js';

/** What the flags settle about a file; whatever is left out is worked out from its contents. */
export interface ReadingOptions {
  readonly columns?: string | undefined;
  readonly header?: boolean | undefined;
  readonly separator?: string | undefined;
  readonly encoding?: string | undefined;
  readonly sheet?: string | undefined;
}

export type Skipped = Readonly<{ line: number; reason: string }>;

/** The reason given for a row with nothing in it. */
export const emptyRow = 'empty';

export type TextColumn = Readonly<{ number: number; name: string | null; example: string }>;

export type DoubtKind =
  'header' | 'columns' | 'separator' | 'encoding' | 'sheet' | 'bare-list' | 'skipped' | 'uneven';

/** A reason to look at a reading before playing it, and what to type to settle it. */
export type Doubt = Readonly<{ kind: DoubtKind; message: string; flag: string }>;

export interface Reading {
  readonly encoding: string;
  /** Null for a bare list or a workbook. */
  readonly separator: string | null;
  readonly sheet: string | null;
  readonly header: { readonly line: number; readonly names: readonly string[] } | null;
  readonly textColumns: readonly TextColumn[];
  /** Those in use, numberedFromOne from 1. */
  readonly columns: readonly (number | 'last')[];
  readonly pairs: readonly TextPair[];
  readonly skipped: readonly Skipped[];
  /** Choices that the user may want to check. */
  readonly notes: readonly string[];
  readonly doubts: readonly Doubt[];
  /** The first rows under the header, and the values of each option that are worth a try. */
  readonly preview: {
    readonly rows: readonly (readonly string[])[];
    readonly separators: readonly string[];
    readonly sheets: readonly string[];
    readonly encodings: readonly string[];
  };
}

/** `cause` is worded to follow "Cannot use PATH: ". */
export const refusal = (cause: string): Problem => new Problem('file', cause);
