import * as v from 'valibot';
import { range } from '../arrays.js';
import { askedSides, limits, pictureChoices, presets } from '../config.js';
import type { DeckChoice } from '../decks/deck.js';
import { avatarNames } from '../decks/emoji.js';
import { presetRules } from '../engine/rules.js';
import {
  botSeat,
  isNamed,
  numberedSeat,
  personKey,
  type Seat,
  type SeatIndex,
  withHelp,
} from '../engine/seats.js';
import { rulesSchema, seatSchema } from './schemas.js';

const optionalText = v.optional(v.string());

export const deckChoiceSchema: v.GenericSchema<DeckChoice> = v.object({
  deck: v.string(),
  isFolder: v.optional(v.literal(true)),
  columns: optionalText,
  header: v.optional(v.boolean()),
  separator: optionalText,
  encoding: optionalText,
  sheet: optionalText,
  seen: v.optional(v.number()),
  seenPairs: v.optional(v.array(v.number())),
});

export const setupSchema = v.object({ rules: rulesSchema, deck: deckChoiceSchema });

/** A game as the menu remembers it. */
export type Setup = Readonly<v.InferOutput<typeof setupSchema>>;

/** The kinds of game that each have a setup. `words` is the one that word lists are learnt with. */
export const gameKinds = ['family', 'friends', 'computer', 'alone', 'words'] as const;
export type GameKind = (typeof gameKinds)[number];

const classicGame = { rules: presetRules('classic'), deck: { deck: presets.classic.deck } };

/** Each setting, with its value on a first launch. A file that lacks one gets that too. */
export const settingsSchema = v.object({
  /** What was played last, and "Play" starts again. */
  last: v.optional(setupSchema, classicGame),
  /** A kind of game has none here until it has been changed or played. */
  setups: v.optional(v.record(v.picklist(gameKinds), setupSchema), {}),
  /** Everyone who has been named, the earliest first. */
  people: v.optional(v.array(seatSchema), []),
  /** By `personKey`. */
  avatars: v.optional(v.record(v.string(), v.picklist(avatarNames)), {}),
  /** The lists and folders played, the latest first. */
  lists: v.optional(v.array(deckChoiceSchema), []),
  /** Someone playing a word list alone is asked a few words before each deal. */
  checks: v.optional(v.boolean(), true),
  ask: v.optional(v.picklist(askedSides), 'front'),
  /** By a list's path: whether one of a card's meanings is enough. A list is absent until that was offered. */
  oneMeaning: v.optional(v.record(v.string(), v.boolean()), {}),
  animation: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), false),
  pictures: v.optional(v.picklist(pictureChoices), 'auto'),
  /** Absent until one is chosen in the menu. */
  language: optionalText,
  /** On a terminal, the game starts as with --screen-reader. */
  isSpoken: v.optional(v.boolean(), false),
  hasHeardIntroduction: v.optional(v.boolean(), false),
  hasHadWindowTip: v.optional(v.boolean(), false),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;

export const defaultSettings: Settings = v.parse(settingsSchema, {});

/** Going again makes for far fewer draws, and on 12 cards a picture is large enough to be named. */
export const childrensRules = {
  size: { rows: 3, columns: 4 },
  goAgain: true,
  wonCards: 'leave',
  forChildren: true,
} as const;

/** It seats the people who are known, so that a name is typed only once. */
export function firstSetup(kind: GameKind, people: readonly Seat[]): Setup {
  const seat = (index: SeatIndex): Seat => withHelp(people[index] ?? numberedSeat(index), false);
  const table = range(presets.classic.players).map(seat);
  const seated = (seats: readonly Seat[]): Setup => ({
    ...classicGame,
    rules: { ...classicGame.rules, seats },
  });
  switch (kind) {
    case 'family':
      return { rules: { ...seated(table).rules, ...childrensRules }, deck: { deck: 'animals' } };
    case 'friends':
      return seated(table);
    case 'computer':
      return seated([seat(0), botSeat('medium')]);
    case 'alone':
    case 'words':
      return seated([seat(0)]);
  }
}

export function setupOf({ setups, people }: Settings, kind: GameKind): Setup {
  return setups[kind] ?? firstSetup(kind, people);
}

/** Two full tables. Beyond that the earliest names are forgotten. */
const mostPeople = 2 * limits.players;

/** Adds those of these seats who have names and are new. */
export function withPeople(people: readonly Seat[], seats: readonly Seat[]): Seat[] {
  const byKey = new Map(
    [...people, ...seats].filter(isNamed).map((seat) => [personKey(seat.name), seat]),
  );
  return [...byKey.values()].slice(-mostPeople);
}
