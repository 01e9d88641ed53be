import { type Mode, presets, type WonCards } from '../config.js';
import { numberedSeats, type Seat } from './seats.js';
import { columnOf, type PlaceIndex, rowOf, type Size } from './size.js';

/** Seconds for which two turned cards stay up; until a key; or as long as their words take to read. */
export type Reveal = number | 'key' | 'auto';

/** What the players agree on before a game. Nothing here is secret. */
export interface Rules {
  readonly mode: Mode;
  readonly size: Size;
  readonly seats: readonly Seat[];
  readonly goAgain: boolean;
  /** All seats play for one score. */
  readonly together?: true;
  readonly reveal: Reveal;
  /** Absent where it is as the mode has it. */
  readonly wonCards?: WonCards;
  /** It is played for its own sake, with no clock or par. */
  readonly forChildren?: true;
}

export function presetRules(mode: Mode): Rules {
  const { size, players } = presets[mode];
  return { mode, size, seats: numberedSeats(players), goAgain: false, reveal: 'auto' };
}

export function withTogether(rules: Rules, isTogether: boolean): Rules {
  const apart = { ...rules };
  delete apart.together;
  return isTogether ? { ...apart, together: true } : apart;
}

export function wonCardsOf({ mode, wonCards }: Rules): WonCards {
  return wonCards ?? presets[mode].wonCards;
}

export function withWonCards(rules: Rules, wonCards: WonCards | undefined): Rules {
  const asInMode = { ...rules };
  delete asInMode.wonCards;
  return wonCards && wonCards !== wonCardsOf(asInMode) ? { ...asInMode, wonCards } : asInMode;
}

export function isAssisted({ seats }: Rules): boolean {
  return seats.some(({ assisted }) => assisted);
}

/** A row's or column's number as the players see it. */
export function label({ mode }: Rules, index: number): number {
  return index + presets[mode].origin;
}

export function labelsOf(rules: Rules, place: PlaceIndex): [row: number, column: number] {
  const row = rowOf(rules.size, place);
  const column = columnOf(rules.size, place);
  return [label(rules, row), label(rules, column)];
}
