import type { TextPair } from '../word-list.js';

/** What the flags settle about a file; whatever is left out is worked out from its contents. */
export interface ReadingOptions {
  readonly columns?: string | undefined;
  readonly header?: boolean | undefined;
  readonly separator?: string | undefined;
  readonly encoding?: string | undefined;
}

export interface Row {
  /** The line on which it starts, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Skipped {
  readonly line: number;
  readonly reason: string;
}

/** The reason given for a row with nothing in it. */
export const emptyRow = 'empty';

export interface TextColumn {
  /** From 1. */
  readonly number: number;
  readonly name: string | null;
  readonly example: string;
}

export interface Reading {
  readonly encoding: string;
  /** Null for a bare list. */
  readonly separator: string | null;
  readonly header: { readonly line: number; readonly names: readonly string[] } | null;
  readonly textColumns: readonly TextColumn[];
  /** Those in use, numbered from 1. */
  readonly columns: readonly (number | 'last')[];
  readonly pairs: readonly TextPair[];
  readonly skipped: readonly Skipped[];
  /** Choices that the user may want to check. */
  readonly notes: readonly string[];
}

/** Why a file cannot be read, worded to follow its name. */
export class Unreadable extends Error {}

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
}
