import { range } from '../../arrays.js';
import { limits } from '../../config.js';
import {
  type BotLevel,
  botLevels,
  botSeat,
  distinctSeats,
  numberedSeat,
  parseSeat,
  type Seat,
} from '../../engine/seats.js';
import type { MenuItem, MenuScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { changeRules, entry, menu } from './builders.js';

export const aboutLevels: Readonly<Record<BotLevel, string>> = {
  easy: 'Forgets almost at once.',
  medium: 'Forgets older cards, as people do.',
  hard: 'Forgets nothing.',
  master: 'Forgets nothing, and gives away as little as it can.',
};

export function newSeat(seats: readonly Seat[]): Seat {
  const isFree = ({ name }: Seat): boolean =>
    seats.every((seat) => seat.name.toLowerCase() !== name.toLowerCase());
  const candidates = [seats.length, ...range(limits.players)].map(numberedSeat);
  return candidates.find(isFree) ?? numberedSeat(limits.players);
}

function seatMenu(ui: Ui, seats: readonly Seat[], index: number): MenuScreen {
  const setSeats = (changed: Seat[], screens: number): void => {
    changeRules(ui, { seats: distinctSeats(changed) });
    ui.back(screens);
  };
  const title = numberedSeat(index).name;
  const about = `Type a name of up to ${limits.nameLength} characters.`;
  const rename = entry(`${title}'s name`, about, (text) =>
    setSeats(seats.with(index, parseSeat(text)), 2),
  );
  const items: MenuItem[] = [
    { label: 'A person: type a name', about, choose: () => ui.push(rename) },
    ...botLevels.map((level) => ({
      label: `Computer: ${level}`,
      about: aboutLevels[level],
      choose: () => setSeats(seats.with(index, botSeat(level)), 1),
    })),
  ];
  if (seats.length > 1)
    items.push({
      label: 'Remove this player',
      choose: () => setSeats(seats.toSpliced(index, 1), 1),
    });
  return menu(() => ({ title, items }));
}

export function playersMenu(ui: Ui): MenuScreen {
  return menu(({ rules: { seats } }) => {
    const items = seats.map((seat, index): MenuItem => ({
      label: `${index + 1}. ${seat.name}`,
      value: seat.bot ? 'computer' : 'person',
      about: 'Rename this player, make it a computer, or remove it.',
      choose: () => ui.push(seatMenu(ui, seats, index)),
    }));
    if (seats.length < limits.players) {
      items.push({
        label: 'Add a player',
        choose: () => changeRules(ui, { seats: [...seats, newSeat(seats)] }),
      });
    }
    return { title: 'Players', items: [...items, { label: 'Done', choose: () => ui.back() }] };
  });
}
