import { at, stepped } from '../arrays.js';
import { type Avatar, avatarNames } from '../decks/emoji.js';
import { isNamed, personKey, type Seat, type SeatIndex } from '../engine/seats.js';
import type { Settings } from '../saves/settings.js';
import type { Host } from './host.js';

type Kept = Settings['avatars'];

/** By seat, and no two alike. Whoever has none yet gets one that nobody keeps, while there is one. */
export function avatarsOf(seats: readonly Seat[], kept: Kept): Avatar[] {
  const wishes = seats.map(({ name, bot }) =>
    avatarNames.find((avatar) => avatar === (bot ? 'robot' : kept[personKey(name)])),
  );
  const spare = avatarNames.filter((avatar) => !wishes.includes(avatar));
  const isKept = (avatar: Avatar): number => Number(Object.values(kept).includes(avatar));
  spare.sort((a, b) => isKept(a) - isKept(b));
  return wishes.map((wish, seat) => {
    if (wish && wishes.indexOf(wish) === seat) return wish;
    return spare.shift() ?? at(avatarNames, seat % avatarNames.length);
  });
}

/** Those that a seat may have: its own, and any that nobody else at the table has. */
export function avatarChoices(seats: readonly Seat[], seat: SeatIndex, kept: Kept): Avatar[] {
  const others = avatarsOf(seats, kept).toSpliced(seat, 1);
  return avatarNames.filter((avatar) => !others.includes(avatar));
}

/** People with names keep the ones that they were given. */
export function keepAvatars({ settings, remember }: Host, seats: readonly Seat[]): void {
  const kept = settings.getState().avatars;
  const given = avatarsOf(seats, kept).flatMap((avatar, index) => {
    const seat = at(seats, index);
    const person = personKey(seat.name);
    return isNamed(seat) && !Object.hasOwn(kept, person) ? [[person, avatar] as const] : [];
  });
  if (given.length > 0) remember({ avatars: { ...kept, ...Object.fromEntries(given) } });
}

export function chooseAvatar(
  host: Host,
  seats: readonly Seat[],
  seat: SeatIndex,
  avatar: Avatar,
): void {
  const kept = host.settings.getState().avatars;
  // The others at the table must not be handed the one that has just come free.
  const table = avatarsOf(seats, kept).with(seat, avatar);
  const people = seats.flatMap(({ name, bot }, index) =>
    bot ? [] : [[personKey(name), at(table, index)] as const],
  );
  host.remember({ avatars: { ...kept, ...Object.fromEntries(people) } });
}

export function chooseNextAvatar(host: Host, seats: readonly Seat[], seat: SeatIndex): void {
  const kept = host.settings.getState().avatars;
  const choices = avatarChoices(seats, seat, kept);
  const current = choices.indexOf(at(avatarsOf(seats, kept), seat));
  chooseAvatar(host, seats, seat, at(choices, stepped(current, 1, choices.length)));
}
