// The few constants. The help, the menus, the checks and the layout all follow from these.

export const limits = {
  boardSide: 12,
  players: 8,
  nameLength: 24,
  faceLength: 300,
  revealSeconds: 60,
  fileMegabytes: 20,
  pictureMegabytes: 50,
  pictureMegapixels: 120,
  pictureSeconds: 20,
  unpackedMegabytes: 50,
  workbookCells: 5_000_000,
  deckLines: 2_000_000,
  lineLength: 4096,
  simulatedGames: 10_000_000,
} as const;

export const modes = ['classic', 'solitaire'] as const;
export type Mode = (typeof modes)[number];

/** Whether a won pair stays on the board, or leaves it for its owner's pile. */
export const wonCardRules = ['stay', 'leave'] as const;
export type WonCards = (typeof wonCardRules)[number];

interface Preset {
  readonly size: { readonly rows: number; readonly columns: number };
  readonly players: number;
  readonly deck: string;
  readonly cardBack: string;
  readonly wonCards: WonCards;
  /** The number of the first row and of the first column, as shown and typed. */
  readonly origin: number;
}

export const presets: Readonly<Record<Mode, Preset>> = {
  classic: {
    size: { rows: 4, columns: 4 },
    players: 2,
    deck: 'numbers',
    cardBack: '*',
    wonCards: 'stay',
    origin: 1,
  },
  solitaire: {
    size: { rows: 4, columns: 4 },
    players: 1,
    deck: 'letters',
    cardBack: 'X',
    wonCards: 'leave',
    origin: 0,
  },
};

/** How long two turned cards stay up, unless the players choose. */
export const usualRevealSeconds = 1.5;

/** How pictures are drawn: as the terminal allows, in block characters, or by one protocol of real pixels. */
export const pictureChoices = ['auto', 'blocks', 'kitty', 'sixel'] as const;
export type PictureChoice = (typeof pictureChoices)[number];

/** The side of a word that a quiz shows. */
export const askedSides = ['front', 'back', 'both'] as const;
export type AskedSide = (typeof askedSides)[number];
