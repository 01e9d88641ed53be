import * as v from 'valibot';
import { builtInDeck } from '../decks/built-in.js';
import type { DeckChoice } from '../decks/deck.js';
import { withTogether } from '../engine/rules.js';
import { botLevels, botSeat, isNamed, numberedSeat, type Seat, withHelp } from '../engine/seats.js';
import { isFolder } from '../system/read-file.js';
import { rulesSchema, seatSchema } from './schemas.js';
import {
  childrensRules,
  deckChoiceSchema,
  defaultSettings,
  firstSetup,
  type Settings,
  settingsSchema,
  type Setup,
  setupSchema,
  withPeople,
} from './settings.js';

// Versions 1 to 3 had one game, from which all kinds but the family's were made.

export const oldSettingsSchema = v.object({
  ...v.omit(settingsSchema, ['last', 'setups', 'people']).entries,
  version: v.picklist([1, 2, 3]),
  rules: v.optional(rulesSchema, defaultSettings.last.rules),
  deck: v.optional(deckChoiceSchema, defaultSettings.last.deck),
  family: v.optional(setupSchema),
  opponent: v.optional(v.picklist(botLevels), 'medium'),
  person: v.optional(v.string()),
  spareSeats: v.optional(v.array(seatSchema), []),
});

type OldSettings = v.InferOutput<typeof oldSettingsSchema>;

/** Version 1 wrote 1.5 seconds where nobody had chosen a time, and knew only one list. */
function fromVersion1(old: OldSettings): OldSettings {
  const { rules, deck } = old;
  return {
    ...old,
    rules: rules.reveal === 1.5 ? { ...rules, reveal: 'auto' } : rules,
    lists: builtInDeck(deck.deck) ? [] : [deck],
  };
}

/** A family keeps its size and its turn rule. One that has not played starts from the table's names. */
function familyFrom({ family, rules }: OldSettings): Setup | undefined {
  const { wonCards, forChildren } = childrensRules;
  if (family) return { ...family, rules: { ...family.rules, wonCards, forChildren } };
  if (rules.seats.length === 1 || !rules.seats.some(isNamed)) return undefined;
  const first = firstSetup('family', []);
  return { ...first, rules: { ...first.rules, seats: rules.seats } };
}

/** Up to version 4 a choice did not say that it was a folder, so the disk is asked, this once. */
export function fromVersion4(settings: Settings): Settings {
  const marked = (choice: DeckChoice): DeckChoice =>
    !builtInDeck(choice.deck) && isFolder(choice.deck) ? { ...choice, isFolder: true } : choice;
  const markedIn = (setup: Setup): Setup => ({ ...setup, deck: marked(setup.deck) });
  const setups = Object.entries(settings.setups).map(
    ([kind, setup]) => [kind, markedIn(setup)] as const,
  );
  return {
    ...settings,
    last: markedIn(settings.last),
    setups: Object.fromEntries(setups),
    lists: settings.lists.map(marked),
  };
}

export function fromOldSettings(stored: OldSettings): Settings {
  const old = stored.version === 1 ? fromVersion1(stored) : stored;
  const { rules, deck, opponent, spareSeats } = old;
  const family = familyFrom(old);
  const chosen = [{ name: old.person }]
    .filter((seat) => v.is(seatSchema, seat))
    .map((seat) => v.parse(seatSchema, seat));
  const people = withPeople(chosen, [
    ...rules.seats,
    ...(family?.rules.seats ?? []),
    ...spareSeats,
  ]);
  const person = people[0] ?? numberedSeat(0);
  const seated = (seats: readonly Seat[]): Setup => ({
    rules: withTogether({ ...rules, seats }, false),
    deck,
  });
  const table = firstSetup('friends', people).rules.seats;

  return {
    ...v.parse(settingsSchema, old),
    last: { rules, deck },
    people,
    setups: {
      ...(family && { family }),
      friends: rules.seats.length > 1 ? { rules, deck } : seated(table),
      computer: seated([person, botSeat(opponent)]),
      alone: seated([person]),
      words: seated([withHelp(person, false)]),
    },
  };
}
