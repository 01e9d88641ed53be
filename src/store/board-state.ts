import type { StoreApi } from 'zustand/vanilla';
import { type Card, type Face, faceOf } from '../engine/deal.js';
import type { Refusal } from '../engine/reducer.js';
import type { PlaceIndex } from '../engine/size.js';
import type { View } from '../engine/view.js';

/** A store without `setState`: its state changes only through its own commands. */
export type ReadonlyStore<State> = Pick<
  StoreApi<State>,
  'getState' | 'getInitialState' | 'subscribe'
>;

export type TurnRefusal = Refusal | 'not-your-turn';

/** What a front end may know of the deck: enough to size and colour cards, and no places. */
export interface FacesInPlay {
  readonly faces: readonly Face[];
  /** Twins look different, as a word and its translation do. */
  readonly twoSided: boolean;
}

/** What a screen shows of a game, live or replayed. */
export interface BoardState {
  readonly view: View;
  readonly inPlay: FacesInPlay;
  readonly cursor: PlaceIndex | undefined;
  readonly seconds: number;
  /** Tenths of a second until a timed reveal ends. */
  readonly revealLeft: number | undefined;
  /** Why the last flip was refused, until the next move. */
  readonly refusal: TurnRefusal | undefined;
  readonly debug: 'off' | 'layout' | 'playing';
}

export function facesInPlay(cards: readonly Card[]): FacesInPlay {
  return {
    faces: cards.map(faceOf).sort((a, b) => (a.text < b.text ? -1 : 1)),
    twoSided: cards.some(({ side }) => side === 1),
  };
}

/** The cards showing end one player's turn, and another's comes next. */
export function isHandingOver(view: View): boolean {
  return view.phase.kind === 'revealing' && view.nextTurn !== view.turn;
}

export function isComputersTurn(view: View): boolean {
  return view.phase.kind !== 'over' && view.rules.seats[view.turn]?.bot !== undefined;
}

/** Nobody at the keyboard may turn a card just now. */
export function isWaiting(view: View): boolean {
  return isHandingOver(view) || isComputersTurn(view);
}
