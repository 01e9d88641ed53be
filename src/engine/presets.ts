import type { Size } from './size.js';

export const modes = ['classic', 'solitaire'] as const;
export type Mode = (typeof modes)[number];

export interface Preset {
  readonly size: Size;
  readonly players: number;
  readonly deck: string;
  readonly cardBack: string;
  readonly matchedCardsStay: boolean;
  /** The number of the first row and of the first column, as shown and typed. */
  readonly origin: number;
}

export const presets: Readonly<Record<Mode, Preset>> = {
  classic: {
    size: { rows: 4, columns: 4 },
    players: 2,
    deck: 'numbers',
    cardBack: '*',
    matchedCardsStay: true,
    origin: 1,
  },
  solitaire: {
    size: { rows: 4, columns: 4 },
    players: 1,
    deck: 'letters',
    cardBack: 'X',
    matchedCardsStay: false,
    origin: 0,
  },
};
