import type { Lettering } from '../messages/lettering.js';
import type { TableState } from '../store/table.js';

/** How line-by-line play puts a game into words: as a grid, or as sentences. */
export interface Presenter {
  readonly lettering: Lettering;
  howToPlay(table: TableState): string[];
  /** The whole table, as a game or its debug layout opens. */
  opening(table: TableState): string[];
  /** What to say after a card has turned or a reveal has ended. */
  update(table: TableState): string[];
  question(table: TableState): string;
  /** The answer to a line that is a command and not a card. */
  answer(line: string, table: TableState): string[] | undefined;
}
