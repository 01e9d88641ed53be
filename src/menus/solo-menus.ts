import { at } from '../arrays.js';
import { type Rules, withTogether } from '../engine/rules.js';
import {
  type BotLevel,
  botLevels,
  botSeat,
  firstPerson,
  personKey,
  type Seat,
} from '../engine/seats.js';
import { dailyPlan } from '../games/daily-deal.js';
import { openDeck } from '../games/open-deck.js';
import { playerNames, seatName } from '../messages/game.js';
import type { Act } from '../navigation/navigation.js';
import { entryScreen, menuScreen } from '../navigation/screens.js';
import { startGame } from '../navigation/start.js';
import type { Settings } from '../saves/settings.js';
import { safeLine } from '../text/safe-text.js';
import { type MenuContent, type MenuInputs, type MenuItem, optionsOf, setting } from './items.js';
import { namedPeople } from './players-menu.js';

/** Those who can be picked to play alone or against the computer. */
function knownPeople(settings: Settings): Seat[] {
  const { rules, person } = settings;
  const people = namedPeople(settings);
  const isSeated = people.some(({ name }) => personKey(name) === personKey(person ?? ''));
  if (person && !isSeated) people.push({ name: safeLine(person) });
  return people.length > 0 ? people : [firstPerson(rules.seats)];
}

export function chosenPerson(settings: Settings): Seat {
  const people = knownPeople(settings);
  return (
    people.find(({ name }) => personKey(name) === personKey(settings.person ?? '')) ?? at(people, 0)
  );
}

export function rulesFor(seats: readonly Seat[], { rules }: Settings): Rules {
  return withTogether({ ...rules, seats }, false);
}

export function whoPlays({ nav, settings, wording, t }: MenuInputs): MenuItem {
  const options = optionsOf(
    knownPeople(settings).map(({ name }) => name),
    chosenPerson(settings).name,
    (name) => ({ label: seatName({ name }, wording) }),
    (person) => nav.host.remember({ person }),
  );
  return setting(t.menu.whoPlays, options, {
    others: [
      { label: t.menu.someoneElse, choose: () => nav.push(entryScreen({ name: 'person' })) },
    ],
  });
}

async function startAlone(
  game: 'alone' | 'daily',
  seat: Seat,
  { nav, settings }: MenuInputs,
): Promise<void> {
  const rules = rulesFor([seat], settings);
  if (game === 'daily') return startGame(nav, await dailyPlan(nav.host, rules));
  return startGame(nav, { rules, deck: await openDeck(nav.host, settings.deck.deck) });
}

/** Asks who is playing only where there is a choice. */
export function playAlone(game: 'alone' | 'daily', inputs: MenuInputs): ReturnType<Act> {
  const people = knownPeople(inputs.settings);
  const person = chosenPerson(inputs.settings);
  if (people.length === 1) return startAlone(game, person, inputs);
  const index = people.findIndex(({ name }) => name === person.name);
  inputs.nav.push(menuScreen({ name: 'who', game }, index));
}

export function whoMenu(game: 'alone' | 'daily', inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const items = knownPeople(settings).map((seat) => ({
    label: seatName(seat, wording),
    choose() {
      nav.host.remember({ person: seat.name });
      return startAlone(game, seat, inputs);
    },
  }));
  return { title: t.menu.whoPlays, items };
}

export function levelSetting({ nav, settings, t }: MenuInputs): MenuItem {
  const describe = (level: BotLevel): { label: string; about: string } => ({
    label: t.levels[level],
    about: t.aboutLevels[level],
  });
  return setting(
    t.menu.level,
    optionsOf(botLevels, settings.opponent, describe, (opponent) =>
      nav.host.remember({ opponent }),
    ),
  );
}

export function computerMenu(inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const seats = [chosenPerson(settings), botSeat(settings.opponent)];
  const start = {
    label: t.menu.start,
    value: playerNames(seats, wording),
    choose: async () =>
      startGame(nav, {
        rules: rulesFor(seats, settings),
        deck: await openDeck(nav.host, settings.deck.deck),
      }),
  };
  return { title: t.menu.computer, items: [start, whoPlays(inputs), levelSetting(inputs)] };
}
