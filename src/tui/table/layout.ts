import { range, sum } from '../../arrays.js';
import { presets } from '../../config.js';
import { isSolo, type Rules } from '../../engine/rules.js';
import { placeAt, type PlaceIndex, type Size } from '../../engine/size.js';
import { instructions } from '../../messages/game.js';
import { faceLabel } from '../../messages/lettering.js';
import type { FacesInPlay } from '../../store/board-state.js';
import { widthOf, wrap } from '../../text/width.js';
import { centred, type Point } from '../geometry.js';
import { smallestWindow } from '../screens.js';
import type { WindowSize } from '../terminal/painter.js';
import { type CardShape, cardShape, fitsOnCard, textRows } from './card-shape.js';
import { panelRows, stripRows } from './score-lines.js';

export interface TableNeeds {
  readonly rules: Rules;
  readonly inPlay: FacesInPlay;
  readonly lettering: 'unicode' | 'ascii';
  readonly isReplay: boolean;
}

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

interface Arrangement {
  readonly scores: 'beside' | 'below';
  readonly instructions: 'beside' | 'below' | 'nowhere';
  /** Blank rows above and below the board. */
  readonly margin: 0 | 1;
}

export interface TableLayout {
  readonly arrangement: Arrangement;
  readonly card: CardShape;
  /** The corner of the first card. The labels are above it and to its left. */
  readonly firstCard: Point;
  readonly scores: Area;
  readonly prompt: Area;
}

export const rowLabelWidth = 3;
const [panelGap, headerRows, labelRows, footerRows] = [3, 1, 1, 1];

const span = (count: number, length: number, gap: number): number => count * (length + gap) - gap;

function arrange(
  { rules, lettering, isReplay }: Omit<TableNeeds, 'inPlay'>,
  faces: readonly string[],
  { columns, rows }: WindowSize,
  arrangement: Arrangement,
  faceRows = 0,
): TableLayout | undefined {
  const isBeside = arrangement.scores === 'beside';
  const panelWidth = columns >= 100 ? 28 : 24;
  const promptWidth = columns - 2;
  const instructionRows = (where: Arrangement['instructions'], width: number): number =>
    arrangement.instructions === where ? 1 + wrap(instructions(rules, true), width).length : 0;

  const messageRows = (columns >= 72 ? 1 : 2) * (isReplay ? 2 : 1);
  const promptHeight = Math.max(messageRows + faceRows, instructionRows('below', promptWidth));
  const scoresHeight = isBeside
    ? panelRows(rules) + instructionRows('beside', panelWidth - 1)
    : stripRows(rules, columns);
  const besideWidth = isBeside ? panelGap + panelWidth : 0;
  const belowHeight = arrangement.margin + (isBeside ? 0 : scoresHeight) + promptHeight;
  const freeRows = rows - headerRows - footerRows;
  const roomForCards = freeRows - labelRows - belowHeight - 2 * arrangement.margin;

  const hasOwnerMark = !isSolo(rules) && presets[rules.mode].matchedCardsStay;
  const needs = {
    size: rules.size,
    faces,
    hasOwnerMark,
    allowsBigLetters: lettering === 'unicode',
  };
  const card = cardShape(needs, columns - rowLabelWidth - besideWidth - 1, roomForCards);
  if (!card || (isBeside && scoresHeight > roomForCards)) return undefined;

  // Two faces that their cards cut short may be up at once, and the prompt shows them whole.
  const cutShort = faceRows > 0 ? [] : faces.filter((face) => !fitsOnCard(face, card));
  if (cutShort.length > 0) {
    const lengths = cutShort.map((face) => wrap(face, promptWidth).length).sort((a, b) => b - a);
    return arrange(
      { rules, lettering, isReplay },
      faces,
      { columns, rows },
      arrangement,
      sum(lengths.slice(0, 2)),
    );
  }

  const cardsWidth = span(rules.size.columns, card.width, card.gapX);
  const cardsHeight = Math.max(
    span(rules.size.rows, card.height, card.gapY),
    isBeside ? scoresHeight : 0,
  );
  const spareRows = freeRows - labelRows - cardsHeight - belowHeight;
  const x = centred(rowLabelWidth + cardsWidth + besideWidth, columns) + rowLabelWidth;
  const y = headerRows + Math.floor(spareRows / 2) + labelRows;
  const below = y + cardsHeight + (spareRows > 0 ? 1 : 0);
  return {
    arrangement,
    card,
    firstCard: { x, y },
    scores: isBeside
      ? { x: x + cardsWidth + panelGap, y, width: panelWidth, height: scoresHeight }
      : { x: 0, y: below, width: columns, height: scoresHeight },
    prompt: {
      x: 1,
      y: below + (isBeside ? 0 : scoresHeight),
      width: promptWidth,
      height: promptHeight,
    },
  };
}

const placings = [
  { scores: 'beside', instructions: 'beside' },
  { scores: 'beside', instructions: 'below' },
  { scores: 'below', instructions: 'below' },
  { scores: 'beside', instructions: 'nowhere' },
  { scores: 'below', instructions: 'nowhere' },
] as const;

/** What makes one layout better than another, the weightiest first. */
function merits(
  { arrangement, card }: TableLayout,
  faces: readonly string[],
  isReplay: boolean,
): number[] {
  const textRoom = card.textWidth * textRows(card);
  return [
    Number((arrangement.instructions === 'nowhere') === isReplay),
    Number(!card.isLine),
    Math.round(sum(faces.map((face) => Math.min(1, textRoom / widthOf(face)))) / 2),
    arrangement.margin,
    card.height,
  ];
}

/** Undefined where the window is too small. It depends on which faces are in play, never on where. */
export function tableLayout(needs: TableNeeds, window: WindowSize): TableLayout | undefined {
  if (window.columns < smallestWindow.columns || window.rows < smallestWindow.rows)
    return undefined;
  const faces = needs.inPlay.faces.map((face) => faceLabel(face, needs.rules, needs.lettering));
  const margins = window.rows >= 30 ? ([1, 0] as const) : ([0] as const);
  const ranked = margins
    .flatMap((margin) =>
      placings.flatMap((placing) => arrange(needs, faces, window, { ...placing, margin }) ?? []),
    )
    .map((layout) => ({ layout, merits: merits(layout, faces, needs.isReplay) }))
    .sort(
      (a, b) => b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0,
    );
  return ranked[0]?.layout;
}

/** The nearest window that is large enough: wider only if it has to be, and then taller. */
export function neededWindow(needs: TableNeeds, window: WindowSize): WindowSize {
  const least = (from: number, fits: (length: number) => boolean): number =>
    from + range(200).findIndex((extra) => fits(from + extra));
  const columns = least(Math.max(window.columns, smallestWindow.columns), (columns) =>
    Boolean(tableLayout(needs, { columns, rows: 200 })),
  );
  const rows = least(Math.max(window.rows, smallestWindow.rows), (rows) =>
    Boolean(tableLayout(needs, { columns, rows })),
  );
  return { columns, rows };
}

export function placeUnder(
  { card, firstCard }: TableLayout,
  size: Size,
  { x, y }: Point,
): PlaceIndex | undefined {
  const indexAlong = (
    offset: number,
    length: number,
    gap: number,
    count: number,
  ): number | undefined => {
    const index = Math.floor(offset / (length + gap));
    return offset >= 0 && index < count && offset % (length + gap) < length ? index : undefined;
  };
  const column = indexAlong(x - firstCard.x, card.width, card.gapX, size.columns);
  const row = indexAlong(y - firstCard.y, card.height, card.gapY, size.rows);
  return row === undefined || column === undefined ? undefined : placeAt(size, row, column);
}
