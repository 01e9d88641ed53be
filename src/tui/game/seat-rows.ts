import { clamp } from '../../arrays.js';
import type { Rules } from '../../engine/rules.js';
import { leastEmblemRows, tallestPlate } from '../pictures/squares.js';
import { hasPlates } from './layout.js';

// Shares out the panel's rows among the players.

interface SeatRows {
  /** Of the picture of whoever is playing, where that alone is shown. */
  readonly turn: number;
  /** Of each seat's plate, and of its plate and pile together. */
  readonly plate: number;
  readonly all: number;
}

interface Room {
  readonly rows: number;
  /** The last pile leaves these free while it is empty. */
  readonly noteRows: number;
  readonly hasPaper: boolean;
  /** That leaves room for the names. */
  readonly tallestAvatar: number;
}

const tallestTurn = 6;
/** The share of the rows that go to the players' pictures. Their piles have the rest. */
const pictureShare = { each: 0.42, turn: 0.25 };
/** Beside a picture, a name keeps its columns up to this, and one on each side. */
const longestWholeName = 13;

export function avatarRowsBeside(longestName: number, columns: number): number {
  return Math.floor((columns - Math.min(longestName, longestWholeName) - 2) / 2);
}

export function seatRows(
  rules: Rules,
  { rows, noteRows, hasPaper, tallestAvatar }: Room,
): SeatRows {
  if (!hasPlates(rules)) return { turn: 0, plate: 0, all: rows };
  const seats = rules.seats.length;
  const sharing = (turn: number, plate: number): SeatRows => {
    const left = rows - turn;
    const clearOfNote = seats > 1 ? (left - plate - noteRows) / (seats - 1) : left;
    return { turn, plate, all: Math.max(plate, Math.floor(Math.min(left / seats, clearOfNote))) };
  };
  const wanted = clamp(
    Math.floor((pictureShare.each * rows) / Math.max(2, seats)),
    leastEmblemRows,
    tallestPlate,
  );
  const each = sharing(0, Math.min(wanted, tallestAvatar));
  const leavesRowForPiles = each.all > each.plate && seats * each.plate + noteRows <= rows;
  if (each.plate >= leastEmblemRows && leavesRowForPiles) return each;

  const wantedForTurn = clamp(Math.floor(pictureShare.turn * rows), leastEmblemRows, tallestTurn);
  const turn = Math.min(wantedForTurn, rows - noteRows - seats);
  return sharing(hasPaper && seats > 1 && turn >= leastEmblemRows ? turn : 0, 1);
}
