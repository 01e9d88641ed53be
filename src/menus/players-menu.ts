import { at, range } from '../arrays.js';
import { limits } from '../config.js';
import {
  botLevels,
  botSeat,
  isNamed,
  numberedSeat,
  personKey,
  type Seat,
  type SeatIndex,
  withHelp,
} from '../engine/seats.js';
import { playerNames, seatName } from '../messages/game.js';
import type { Navigation } from '../navigation/navigation.js';
import { entryScreen, menuScreen } from '../navigation/screens.js';
import { changeRules } from '../navigation/setups.js';
import { distinctSeats } from '../parsing/setup.js';
import type { Settings } from '../saves/settings.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  optionsOf,
  setting,
  yesOrNo,
} from './items.js';

function unseated(candidates: readonly Seat[], seats: readonly Seat[]): Seat[] {
  return candidates.filter(({ name }) =>
    seats.every((seat) => personKey(seat.name) !== personKey(name)),
  );
}

/** Who sits down next: someone who has left the table, or else a seat with a free number. */
function nextSeat(seats: readonly Seat[], spares: readonly Seat[]): Seat {
  const numbered = [seats.length, ...range(seats.length)].map(numberedSeat);
  return at(unseated([...spares, ...numbered], seats), 0);
}

export function withSeatCount(
  seats: readonly Seat[],
  count: number,
  spares: readonly Seat[] = [],
): Seat[] {
  const result = seats.slice(0, count);
  while (result.length < count) result.push(nextSeat(result, spares));
  return result;
}

function withoutRepeats(seats: readonly Seat[]): Seat[] {
  return seats.filter((seat, index) => unseated([seat], seats.slice(0, index)).length > 0);
}

/** Everyone with a name, at either table or away from both. */
export function namedPeople({ rules, family, spareSeats }: Settings): Seat[] {
  return withoutRepeats([...rules.seats, ...(family?.rules.seats ?? []), ...spareSeats]).filter(
    isNamed,
  );
}

/** Those who lose their seats are remembered, so that raising the count again brings them back. */
export function sparesAfter({ settings, setup }: MenuInputs, seats: readonly Seat[]): Seat[] {
  const known = withoutRepeats([...setup.rules.seats, ...settings.spareSeats]).filter(isNamed);
  return unseated(known, seats).slice(0, limits.players);
}

function setSeatsKeepingSpares(inputs: MenuInputs, seats: readonly Seat[]): void {
  inputs.nav.host.remember({ spareSeats: sparesAfter(inputs, seats) });
  setSeats(inputs.nav, seats);
}

export function setSeats(nav: Navigation, seats: readonly Seat[]): void {
  changeRules(nav, { seats: distinctSeats(seats, nav.wording().t) });
}

export function playersSetting(inputs: MenuInputs): MenuItem {
  const { nav, settings, setup, wording, t } = inputs;
  const { seats } = setup.rules;
  const counts = optionsOf(
    range(limits.players).map((index) => index + 1),
    seats.length,
    (count) => ({ label: `${count}` }),
    (count) => setSeatsKeepingSpares(inputs, withSeatCount(seats, count, settings.spareSeats)),
  );
  return setting(t.menu.players, counts, {
    value: playerNames(seats, wording),
    about: t.menu.aboutPlayers,
    choose: () => nav.push(menuScreen({ name: 'players' })),
  });
}

/** Nobody or any one person. Several can be given help one by one, among the players. */
export function helpSetting({ nav, setup, wording, t }: MenuInputs): MenuItem {
  const { seats } = setup.rules;
  const helped = seats.filter(({ assisted }) => assisted);
  const options = optionsOf(
    [undefined, ...seats.filter(({ bot }) => !bot)],
    helped[0],
    (seat) => ({ label: seat ? seatName(seat, wording) : t.menu.nobody, about: t.menu.aboutHelp }),
    (chosen) => {
      const changed = seats.map((seat) => withHelp(seat, seat === chosen));
      setSeats(nav, changed);
    },
  );
  return setting(t.menu.helpFor, options, { value: playerNames(helped, wording) || t.menu.nobody });
}

function kindSetting(index: SeatIndex, inputs: MenuInputs): MenuItem {
  const { settings, setup, t } = inputs;
  const { seats } = setup.rules;
  const seat = at(seats, index);
  const others = seats.toSpliced(index, 1);
  const person = seat.bot ? nextSeat(others, settings.spareSeats) : seat;
  const options = optionsOf(
    [undefined, ...botLevels],
    seat.bot,
    (level) =>
      level
        ? { label: t.menu.computerAt(t.levels[level]), about: t.aboutLevels[level] }
        : { label: t.menu.person },
    (level) => setSeatsKeepingSpares(inputs, seats.with(index, level ? botSeat(level) : person)),
  );
  return setting(t.menu.playedBy, options);
}

const rename = (nav: Navigation, seat: SeatIndex) => (): void =>
  nav.push(entryScreen({ name: 'player', seat }));

export function seatMenu(index: SeatIndex, inputs: MenuInputs): MenuContent {
  const { nav, setup, wording, t } = inputs;
  const { seats } = setup.rules;
  const seat = at(seats, index);
  const help = yesOrNo(seat.assisted === true, t, (isOn) =>
    setSeats(nav, seats.with(index, withHelp(seat, isOn))),
  );
  const remove = {
    label: t.menu.remove,
    choose() {
      nav.back();
      setSeats(nav, seats.toSpliced(index, 1));
    },
  };
  const items = [
    { label: t.menu.name, value: seatName(seat, wording), choose: rename(nav, index) },
    setting(t.menu.getsHelp, help, { about: t.menu.aboutHelp }),
    kindSetting(index, inputs),
    ...(seats.length > 1 ? [remove] : []),
    { label: t.menu.done, choose: () => nav.back() },
  ];
  return { title: seatName(seat, wording), items };
}

export function playersMenu(inputs: MenuInputs): MenuContent {
  const { nav, setup, wording, t } = inputs;
  const { seats } = setup.rules;
  const items = seats.map((seat, index): MenuItem => {
    const needsName = !seat.bot && !isNamed(seat);
    return {
      ...kindSetting(index, inputs),
      label: seatName(seat, wording),
      about: needsName ? t.menu.aboutUnnamed : t.menu.aboutSeat,
      choose: needsName
        ? rename(nav, index)
        : () => nav.push(menuScreen({ name: 'seat', seat: index })),
    };
  });
  if (seats.length < limits.players) {
    items.push({ label: t.menu.addPlayer, choose: rename(nav, seats.length) });
  }
  return {
    title: t.menu.players,
    items: [...items, { label: t.menu.done, choose: () => nav.back() }],
  };
}
