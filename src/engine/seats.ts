import { range } from '../arrays.js';

export const botLevels = ['easy', 'medium', 'hard', 'master'] as const;
export type BotLevel = (typeof botLevels)[number];

export interface Seat {
  readonly name: string;
  /** Absent for a person. */
  readonly bot?: BotLevel;
  readonly assisted?: true;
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

const numberedName = /^Player ([1-9]\d*)$/;

/** For a seat that nobody has named: its number, from 1. */
export function seatNumber({ name }: Seat): number | undefined {
  const digits = numberedName.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function isNamed(seat: Seat): boolean {
  return !seat.bot && !seatNumber(seat);
}

/** One person is one key, however the name was typed. */
export function personKey(name: string): string {
  return name.normalize().toLowerCase();
}

export function withHelp({ name, bot }: Seat, isAssisted: boolean): Seat {
  return { name, ...(bot && { bot }), ...(isAssisted && { assisted: true }) };
}

export function firstPerson(seats: readonly Seat[]): Seat {
  return seats.find(({ bot }) => !bot) ?? numberedSeat(0);
}

/** The seats of the people who play, or of the computers where they play alone. */
export function peopleAmong(seats: readonly Seat[]): SeatIndex[] {
  const people = range(seats.length).filter((seat) => !seats[seat]?.bot);
  return people.length > 0 ? people : range(seats.length);
}
