import type { Row } from './row.js';
import type { Layout } from './table.js';

/** How one option, such as the encoding, was settled. */
export interface Choice {
  readonly used: string;
  /** Another value that may be the right one. */
  readonly rival?: string;
  /** Every value that is worth a try. */
  readonly offered: readonly string[];
}

/** A file as rows, with the choices that were made on the way. */
export interface Source {
  readonly rows: readonly Row[];
  readonly layout: Layout;
  readonly encoding?: Choice;
  readonly separator?: Choice;
  readonly sheet?: Choice;
  /** Whether markup is removed although the file does not say that it holds any. */
  readonly guessedHtml?: boolean;
}
