import * as v from 'valibot';
import { pictureChoices, presets } from '../config.js';
import type { DeckChoice } from '../decks/deck.js';
import { presetRules, type Rules } from '../engine/rules.js';
import { botLevels, isNamed } from '../engine/seats.js';
import { rulesSchema, seatSchema } from './schemas.js';

const optionalText = v.optional(v.string());

const deckChoice: v.GenericSchema<DeckChoice> = v.object({
  deck: v.string(),
  columns: optionalText,
  header: v.optional(v.boolean()),
  separator: optionalText,
  encoding: optionalText,
  sheet: optionalText,
  seen: v.optional(v.number()),
});

/** A game as the menu remembers it. */
export interface GameSetup {
  readonly rules: Rules;
  readonly deck: DeckChoice;
}

/** Each setting, with its value on a first launch. A file that lacks one gets that too. */
export const settingsSchema = v.object({
  /** These two are the game that "Play" starts. */
  rules: v.optional(rulesSchema, presetRules('classic')),
  deck: v.optional(deckChoice, { deck: presets.classic.deck }),
  /** The game of "Play with pictures", which nothing else changes. Absent until it is first used. */
  family: v.optional(v.object({ rules: rulesSchema, deck: deckChoice })),
  /** The level that "Play the computer" starts. */
  opponent: v.optional(v.picklist(botLevels), 'medium'),
  /** The name of whoever last played alone or against the computer. */
  person: optionalText,
  /** People who have lately left their seats. */
  spareSeats: v.optional(v.array(seatSchema), []),
  /** The lists and folders played, the latest first. */
  lists: v.optional(v.array(deckChoice), []),
  /** Someone playing a word list alone is asked a few words before each deal. */
  checks: v.optional(v.boolean(), true),
  animation: v.optional(v.boolean(), true),
  pictures: v.optional(v.picklist(pictureChoices), 'auto'),
  /** Absent until one is chosen in the menu. */
  language: optionalText,
  /** On a terminal, the game starts as with --screen-reader. */
  isSpoken: v.optional(v.boolean(), false),
  hasHeardIntroduction: v.optional(v.boolean(), false),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;

export const defaultSettings: Settings = v.parse(settingsSchema, {});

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
