import { at, clamp, range } from '../../arrays.js';
import type { Card } from '../../engine/deal.js';
import { scoringOf } from '../../engine/scoring.js';
import type { SeatIndex } from '../../engine/seats.js';
import type { Result } from '../../games/result.js';
import { nameOf } from '../../messages/game.js';
import type { Wording } from '../../messages/wording.js';
import type { WindowSize } from '../../system/window.js';
import { widest } from '../../text/width.js';
import { largeRows } from '../cards/large-letters.js';
import { pileShape, pileSize } from '../cards/Pile.js';
import type { CardShape } from '../cards/shape.js';
import type {} from '../terminal/cells.js';

// At the end, each player's cards lie on a mat of their own colour, under their picture and score.

/** One player, or all of those who played together. */
export interface Side {
  readonly seats: readonly SeatIndex[];
  readonly cards: readonly Card[];
  readonly hasWon: boolean;
}

/** The measures that all the mats share. */
export interface MatLayout extends WindowSize {
  readonly perRow: number;
  /** Of the pictures and the score. */
  readonly headRows: number;
  readonly scoreRoom: WindowSize;
  /** Without one, each pair is a sign. */
  readonly card: CardShape | undefined;
}

export const matGap = 1;
/** A column on each side. */
const margins = 2;
const nameRows = 1;
const headShare = 0.34;
const tallestHead = 11;
const tallestCard = 12;
const leastScoreColumns = 7;
/** After a name: a gap, and the score in small figures. */
const scoreColumns = 3;

/** The best first. */
export function sidesOf({ view: { rules }, piles, outcome }: Result): Side[] {
  if (scoringOf(rules) !== 'contest') {
    return [{ seats: range(rules.seats.length), cards: piles.flat(), hasWon: true }];
  }
  const most = Math.max(...piles.map(({ length }) => length));
  return piles
    .map((cards, seat) => ({
      seats: [seat],
      cards,
      hasWon: outcome !== null && cards.length === most,
    }))
    .sort((a, b) => b.cards.length - a.cards.length);
}

export function namesOf({ seats }: Side, { view }: Result, wording: Wording): string {
  return seats.map((seat) => nameOf(view.rules, seat, wording)).join(', ');
}

/** Nothing where the room is too small for a mat each, with its names whole. */
export function layOutMats(
  result: Result,
  room: WindowSize,
  wording: Wording,
): MatLayout | undefined {
  const sides = sidesOf(result);
  const best = at(sides, 0);
  // The crown or the trophy, and the players.
  const pictures = 1 + best.seats.length;
  const nameColumns = widest(sides.map((side) => namesOf(side, result, wording))) + scoreColumns;
  const leastColumns = Math.max(nameColumns, 2 * largeRows * pictures + leastScoreColumns);
  const fitting = Math.floor((room.columns + matGap) / (leastColumns + margins + matGap));
  const matRows = Math.ceil(sides.length / fitting);
  const rows = Math.floor(room.rows / matRows) - nameRows;
  if (rows <= largeRows) return undefined;

  const perRow = Math.ceil(sides.length / matRows);
  const columns = Math.floor((room.columns + matGap) / perRow) - matGap - margins;
  const wanted = Math.min(headShare * rows, columns / (2 * (pictures + 1)));
  const headRows = clamp(Math.floor(wanted), largeRows, tallestHead);
  const pictureColumns = 2 * headRows * pictures;
  const scoreRoom = { columns: Math.min(columns - pictureColumns, 3 * headRows), rows: headRows };

  const count = best.cards.length;
  const card = pileShape(count, result.inPlay, { columns, rows: rows - headRows }, tallestCard);
  // A sign and the space after it take three columns at most.
  const signs = {
    columns: Math.min(columns, 3 * count),
    rows: Math.ceil(count / Math.floor(columns / 3)),
  };
  const pile = card ? pileSize(count, card, columns) : signs;
  if (headRows + pile.rows > rows) return undefined;
  return {
    columns: margins + Math.max(nameColumns, pictureColumns + scoreRoom.columns, pile.columns),
    // An empty row ends it, where there is one to spare.
    rows: nameRows + Math.min(rows, headRows + pile.rows + 1),
    perRow,
    headRows,
    scoreRoom,
    card,
  };
}
