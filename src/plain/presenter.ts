import type { Lettering } from '../messages/lettering.js';
import type { BoardState } from '../store/board-state.js';

/** How line-by-line play puts a game into words: as a grid, or as sentences. */
export interface Presenter {
  readonly lettering: Lettering;
  howToPlay(table: BoardState): string[];
  /** The whole table, as a game or its debug layout opens. */
  opening(table: BoardState): string[];
  /** What to say after a card has turned or a reveal has ended. */
  update(table: BoardState): string[];
  question(table: BoardState): string;
  /** The answer to a line that is a command and not a card. */
  answer(line: string, table: BoardState): string[] | undefined;
}
