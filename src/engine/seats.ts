import { range } from '../arrays.js';
import { limits } from '../config.js';
import { Problem } from '../problem.js';
import { listed } from '../text/english.js';
import { characterCount, quoted, safeLine } from '../text/safe-text.js';

export const botLevels = ['easy', 'medium', 'hard', 'master'] as const;
export type BotLevel = (typeof botLevels)[number];

export interface Seat {
  readonly name: string;
  /** Absent for a person. */
  readonly bot?: BotLevel;
}

export type SeatIndex = number;

export function botSeat(level: BotLevel): Seat {
  return { name: `bot:${level}`, bot: level };
}

export function numberedSeat(index: SeatIndex): Seat {
  return { name: `Player ${index + 1}` };
}

export function numberedSeats(count: number): Seat[] {
  return range(count).map(numberedSeat);
}

export function isNamed({ name, bot }: Seat): boolean {
  return !bot && !/^Player \d$/.test(name);
}

export function firstPerson(seats: readonly Seat[]): Seat {
  return seats.find(({ bot }) => !bot) ?? numberedSeat(0);
}

/** A person's name, or `bot:LEVEL`. */
export function parseSeat(text: string): Seat {
  const name = safeLine(text);
  if (name === '') throw new Problem('usage', "A player's name cannot be empty.");
  if (characterCount(name) > limits.nameLength) {
    throw new Problem(
      'usage',
      `The name ${quoted(name)} is longer than ${limits.nameLength} characters.`,
    );
  }
  if (!/^(bot:|bot$|computer$)/i.test(name)) return { name };
  const seats = botLevels.map(botSeat);
  const seat = seats.find((bot) => bot.name === name.toLowerCase());
  if (seat) return seat;
  const known = seats.map((bot) => bot.name);
  throw new Problem(
    'usage',
    `${quoted(name)} is not a computer player's name. Try ${listed(known, 'or')}.`,
  );
}

/** Seats that can be told apart: computers of one level are numbered, and people must differ. */
export function distinctSeats(seats: readonly Seat[]): Seat[] {
  return seats.map((seat, index) => {
    const earlier = seats.slice(0, index);
    if (seat.bot) {
      const twins = earlier.filter(({ bot }) => bot === seat.bot).length;
      const { name } = botSeat(seat.bot);
      return { ...seat, name: twins === 0 ? name : `${name} ${twins + 1}` };
    }
    if (earlier.some(({ name }) => name.toLowerCase() === seat.name.toLowerCase())) {
      throw new Problem('usage', `Two players are called ${quoted(seat.name)}. Change one name.`);
    }
    return seat;
  });
}

/** A count, or names with commas between them. */
export function parseSeats(text: string): Seat[] {
  const isCount = /^\s*[-+]?[\d.]+\s*$/.test(text);
  const names = text.split(',');
  const count = isCount ? Number(text) : names.length;
  if (!Number.isInteger(count) || count < 1 || count > limits.players) {
    const given = isCount ? quoted(text) : count;
    throw new Problem('usage', `A game has 1 to ${limits.players} players, not ${given}.`);
  }
  return isCount ? numberedSeats(count) : distinctSeats(names.map(parseSeat));
}
