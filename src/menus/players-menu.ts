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
  seatNumber,
  withHelp,
} from '../engine/seats.js';
import { avatarChoices, avatarsOf, chooseAvatar } from '../games/avatars.js';
import { playerNames, seatName } from '../messages/game.js';
import type { Navigation } from '../navigation/navigation.js';
import { changeRules, openKind, openSetup } from '../navigation/setups.js';
import { distinctSeats, parseSeat } from '../parsing/setup.js';
import { Problem } from '../problem.js';
import { withPeople } from '../saves/settings.js';
import {
  asking,
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  opening,
  type Option,
  optionsOf,
  setting,
  toggle,
} from './items.js';

function isSeated({ name }: Seat, seats: readonly Seat[]): boolean {
  return seats.some((seat) => personKey(seat.name) === personKey(name));
}

/** Who sits down next: someone who is known, or else a seat with a free number. */
function nextSeat(seats: readonly Seat[], people: readonly Seat[]): Seat {
  const numbered = [seats.length, ...range(seats.length)].map(numberedSeat);
  return at(
    [...people, ...numbered].filter((seat) => !isSeated(seat, seats)),
    0,
  );
}

function setSeats(nav: Navigation, seats: readonly Seat[]): void {
  changeRules(nav, { seats: distinctSeats(seats, nav.wording().t) });
}

export function isForOne(nav: Navigation): boolean {
  return ['alone', 'words'].includes(openKind(nav));
}

/** The names take the people's seats in turn, and computers keep theirs. */
export function nameSeats(nav: Navigation, text: string): void {
  const { t } = nav.wording();
  const { seats } = openSetup(nav).rules;
  const names = text.split(/[,，、]/).filter((name) => name.trim() !== '');
  const typed = names.map((name) => parseSeat(name, t));
  const renamed = seats.filter((seat) => !seat.bot && !isSeated(seat, typed));
  const waiting = typed.map((seat) => {
    // Help stays with its name, or else with the seat whose name was changed.
    const before = seats.find((other) => isSeated(other, [seat])) ?? renamed.shift();
    return withHelp(seat, before?.assisted === true);
  });
  const kept = seats.flatMap((seat) =>
    seat.bot ? seat : (waiting.shift() ?? (isNamed(seat) ? [] : seat)),
  );
  const table = [...kept, ...waiting];
  const most = isForOne(nav) ? 1 : limits.players;
  if (table.length > most) throw new Problem('usage', t.typing.tooManyNames(most));
  if (typed.length > 0) setSeats(nav, table);
}

function namesEntry({ nav, setup, t }: MenuInputs): MenuItem {
  const names = setup.rules.seats.filter(isNamed).map(({ name }) => name);
  return {
    label: t.menu.typeNames,
    choose: asking(nav, { name: 'names' }, isForOne(nav) ? '' : names.join(', ')),
  };
}

/** Everyone who could sit in a seat. */
function seatOptions(index: SeatIndex, { nav, settings, setup, wording, t }: MenuInputs): Option[] {
  const { seats } = setup.rules;
  const current = at(seats, index);
  const others = seats.toSpliced(index, 1);
  const unnamed = seatNumber(current) ? current : nextSeat(others, []);
  const people = withPeople(settings.people, [current]).filter((seat) => !isSeated(seat, others));
  const computers = isForOne(nav) ? [] : botLevels.map(botSeat);
  return [unnamed, ...people, ...computers].map((seat) => ({
    label: seatName(seat, wording),
    about: seat.bot && t.aboutLevels[seat.bot],
    isCurrent: seat.bot ? seat.bot === current.bot : seat.name === current.name,
    apply: () => setSeats(nav, seats.with(index, seat)),
  }));
}

/** The one person who learns word lists. */
export function whoPlays(inputs: MenuInputs): MenuItem {
  return setting(inputs.t.menu.whoPlays, seatOptions(0, inputs), { others: [namesEntry(inputs)] });
}

/** Against the computer, Left and Right change its level from here. */
export function playersEntry(inputs: MenuInputs): MenuItem {
  const { nav, setup, wording, t } = inputs;
  const { seats } = setup.rules;
  const computer = seats.findIndex(({ bot }) => bot);
  const helped = seats.filter(({ assisted }) => assisted).map((seat) => seatName(seat, wording));
  const levels = computer < 0 ? [] : seatOptions(computer, inputs).slice(-botLevels.length);
  const about = levels.find(({ isCurrent }) => isCurrent)?.about ?? t.menu.aboutPlayers;
  return {
    label: t.menu.players,
    value: playerNames(seats, wording),
    about: helped.length > 0 ? t.rules.helped(helped) : about,
    options: levels,
    choose: opening(nav, { name: 'players' }),
  };
}

function seatSetting(index: SeatIndex, inputs: MenuInputs): MenuItem {
  const { nav, setup, t } = inputs;
  const { seats } = setup.rules;
  const remove = {
    label: t.menu.remove,
    choose() {
      nav.back();
      setSeats(nav, seats.toSpliced(index, 1));
    },
  };
  const others = seats.length > 1 ? [namesEntry(inputs), remove] : [namesEntry(inputs)];
  return setting(t.menu.seat(index + 1), seatOptions(index, inputs), {
    about: t.menu.aboutSeat,
    others,
  });
}

function avatarSetting(
  index: SeatIndex,
  { nav, settings, setup, wording, t }: MenuInputs,
): MenuItem {
  const { seats } = setup.rules;
  const options = optionsOf(
    avatarChoices(seats, index, settings.avatars),
    at(avatarsOf(seats, settings.avatars), index),
    (avatar) => ({ label: t.avatars[avatar], avatar }),
    (avatar) => chooseAvatar(nav.host, seats, index, avatar),
  );
  const label = t.menu.pictureFor(seatName(at(seats, index), wording));
  return setting(label, options, { about: t.menu.aboutPictureFor });
}

export function playersMenu(inputs: MenuInputs): MenuContent {
  const { nav, settings, setup, wording, t } = inputs;
  const { seats } = setup.rules;
  const add = {
    label: t.menu.addPlayer,
    choose: () => setSeats(nav, [...seats, nextSeat(seats, settings.people)]),
  };
  const help = seats.flatMap((seat, index) => {
    if (seat.bot) return [];
    const give = (isOn: boolean): void => setSeats(nav, seats.with(index, withHelp(seat, isOn)));
    const label = t.menu.helpFor(seatName(seat, wording));
    return { ...toggle(label, seat.assisted === true, t, give), about: t.menu.aboutHelp };
  });
  const drawsPictures = nav.host.pace === 'animated' && wording.lettering === 'unicode';
  const pictures = seats.flatMap(({ bot }, index) =>
    drawsPictures && !bot ? avatarSetting(index, inputs) : [],
  );
  const items = [
    namesEntry(inputs),
    ...seats.map((_, index) => seatSetting(index, inputs)),
    ...(isForOne(nav) || seats.length === limits.players ? [] : [add]),
    ...help,
    ...pictures,
    { label: t.menu.done, choose: () => nav.back() },
  ];
  return { title: t.menu.players, items };
}
