import { type PictureChoice, presets } from '../config.js';
import { presetRules, type Rules } from '../engine/rules.js';
import { type BotLevel, isNamed, type Seat } from '../engine/seats.js';
import type { DeckChoice } from '../lists/word-list.js';

/** A game as it has been set up. */
export interface GameSetup {
  readonly rules: Rules;
  readonly deck: DeckChoice;
}

/** What the menu remembers. Its own rules and deck are the game that "Play" starts. */
export interface Settings extends GameSetup {
  /** The game of "Play with pictures", which nothing else changes. Absent until it is first used. */
  readonly family?: GameSetup | undefined;
  /** The level that "Play the computer" starts. */
  readonly opponent: BotLevel;
  /** The name of whoever last played alone or against the computer. */
  readonly person?: string | undefined;
  /** People who have lately left their seats. */
  readonly spareSeats: readonly Seat[];
  /** The latest first. */
  readonly lists: readonly DeckChoice[];
  /** Someone playing a word list alone is asked a few words before each deal. */
  readonly checks: boolean;
  readonly animation: boolean;
  readonly pictures: PictureChoice;
  /** Absent until one is chosen in the menu. */
  readonly language?: string | undefined;
  /** On a terminal, the game starts as with --screen-reader. */
  readonly isSpoken: boolean;
  readonly hasHeardIntroduction: boolean;
}

export const defaultSettings: Settings = {
  rules: presetRules('classic'),
  deck: { deck: presets.classic.deck },
  opponent: 'medium',
  spareSeats: [],
  lists: [],
  checks: true,
  animation: true,
  pictures: 'auto',
  isSpoken: false,
  hasHeardIntroduction: false,
};

export const familyDeck = { deck: 'animals' };

/** It starts from the names that the game already has. Going again makes for far fewer draws. */
export function familySetup({ family, rules }: Settings): GameSetup {
  if (family) return family;
  const usual = presetRules('classic');
  const isFamily = rules.seats.length > 1 && rules.seats.some(isNamed);
  return {
    rules: { ...usual, seats: isFamily ? rules.seats : usual.seats, goAgain: true },
    deck: familyDeck,
  };
}
