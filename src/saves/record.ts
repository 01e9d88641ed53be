import { at } from '../arrays.js';
import type { DeckLabel } from '../decks/deck.js';
import type { Deal } from '../engine/deal.js';
import type { Action, Game, Start } from '../engine/game.js';
import { positionsOf } from '../engine/reducer.js';

/** `at` is the playing time so far, in milliseconds. */
export type TimedAction = Action & { readonly at: number };

/** All there is to a game. Resuming, replaying, reviewing and counting are folds over it. */
export interface GameRecord {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly deck: DeckLabel;
  readonly deal: Deal;
  readonly start: Start;
  readonly actions: readonly TimedAction[];
  /** The playing time when it was last saved, in milliseconds. */
  readonly elapsed: number;
}

/** IDs sort in the order in which their games began. */
export function recordId(startedAt: number, entropy: string): string {
  return `${startedAt.toString(36).padStart(8, '0')}-${entropy.slice(0, 4)}`;
}

/** A record that has been through the engine, so that nothing has to play it again. */
export interface PlayedGame {
  readonly record: GameRecord;
  readonly positions: readonly Game[];
  /** The last of them. */
  readonly game: Game;
  readonly isFinished: boolean;
}

export function playThrough(record: GameRecord): PlayedGame {
  const positions = positionsOf(record.start, record.actions);
  const game = at(positions, record.actions.length);
  return { record, positions, game, isFinished: game.phase.kind === 'over' };
}
