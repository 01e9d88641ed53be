import { at, chunks, clamp } from '../../arrays.js';
import { isSolo, type Rules } from '../../engine/rules.js';
import { pairCount } from '../../engine/size.js';
import type { View } from '../../engine/view.js';
import { nameOf, pairsLeft } from '../../messages/game.js';
import { par } from '../../strategy/par.js';
import { tries } from '../../text/english.js';
import { centre, padEnd, padStart, truncate, widest, widthOf } from '../../text/width.js';
import type { Theme } from '../theme.js';

/** The pointer, the seat's mark and the spaces around a name. */
const trimmings = 5;

const longestName = ({ seats }: Rules): number => widest(seats.map(({ name }) => name));
const scoreWidth = ({ size }: Rules): number => `${pairCount(size)}`.length;

function shortName(view: View, seat: number, width: number, theme: Theme): string {
  return truncate(nameOf(view, seat), width, theme.glyphs.ellipsis);
}

function seatEntry(view: View, seat: number, text: string, theme: Theme): string {
  const { pointer, seatMarks } = theme.glyphs;
  const isTurn = seat === view.turn;
  const entry = `${isTurn ? pointer : ' '}${at(seatMarks, seat)} ${text} `;
  return (isTurn ? theme.fill(seat) : theme.ink(seat))(entry);
}

export function panelRows(rules: Rules): number {
  return rules.seats.length + (isSolo(rules) ? 4 : 3);
}

/** The scoreboard beside the board: a line a seat, with a pile of its pairs where there is room. */
export function panelLines(view: View, width: number, theme: Theme): string[] {
  const { rules } = view;
  const room = width - trimmings - scoreWidth(rules);
  const nameWidth = Math.min(longestName(rules), room);
  const pileWidth = room - nameWidth;
  const seats = view.scores.map((score, seat) => {
    const pile = at(theme.glyphs.seatMarks, seat).repeat(
      pileWidth > 4 ? Math.min(score, pileWidth - 1) : 0,
    );
    const tail = padEnd(pile, pileWidth) + padStart(`${score}`, scoreWidth(rules));
    const name = padEnd(shortName(view, seat, nameWidth, theme), nameWidth);
    return seatEntry(view, seat, `${name} ${tail}`, theme);
  });
  const target = isSolo(rules) ? [`par ${par(pairCount(rules.size)).toFixed(1)}`] : [];
  return [
    ...seats,
    '',
    ...[pairsLeft(view), tries(view.tries), ...target].map((line) => ` ${line}`),
  ];
}

function stripShape(rules: Rules, width: number): { nameWidth: number; perRow: number } {
  const extra = trimmings + ':'.length + scoreWidth(rules);
  const fitting = Math.floor(width / (Math.min(longestName(rules), 8) + extra));
  const rows = Math.ceil(rules.seats.length / Math.max(1, fitting));
  const perRow = Math.ceil(rules.seats.length / rows);
  return { perRow, nameWidth: clamp(Math.floor(width / perRow) - extra, 1, longestName(rules)) };
}

export function stripRows(rules: Rules, width: number): number {
  return Math.ceil(rules.seats.length / stripShape(rules, width).perRow);
}

/** The scoreboard under the board, in as few rows as it can. */
export function stripLines(view: View, width: number, theme: Theme): string[] {
  const { rules } = view;
  const { nameWidth, perRow } = stripShape(rules, width);
  const entries = view.scores.map((score, seat) => {
    const text = `${shortName(view, seat, nameWidth, theme)}: ${score}`;
    return seatEntry(view, seat, padEnd(text, nameWidth + 2 + scoreWidth(rules)), theme);
  });
  const rows = chunks(entries, perRow).map((row) => row.join(''));
  const rowWidth = widest(rows);
  const left = `  ${pairsLeft(view)}`;
  const hasRoom = rows.length === 1 && rowWidth + widthOf('  72 pairs left') <= width;
  return rows.map((row) => centre(hasRoom ? row + left : padEnd(row, rowWidth), width));
}
