import type { ReadingOptions, Skipped } from './reading.js';
import type { Row } from './row.js';
import type { Layout } from './table.js';

/** How one option, such as the encoding, was settled. */
export interface Choice {
  readonly used: string;
  /** Whether another value has a strong claim. */
  readonly isDoubtful: boolean;
  /** The other values that might be right, the likeliest first. */
  readonly alternatives: readonly string[];
  /** Every value that is worth a try. */
  readonly offered: readonly string[];
}

/** A file as rows, with the choices that were made on the way. */
export interface Source {
  readonly rows: readonly Row[];
  readonly layout: Layout;
  /** Lines that were emptied before the text was cut into rows. */
  readonly skipped?: readonly Skipped[];
  readonly encoding?: Choice;
  readonly separator?: Choice;
  readonly sheet?: Choice;
  /** Whether markup is removed although the file does not say that it holds any. */
  readonly guessedHtml?: boolean;
}

/** A file that can be read in several ways, and is unpacked or decoded only once for them. */
export type OpenFile = (options: ReadingOptions) => Source | Promise<Source>;
