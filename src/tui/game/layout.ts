import { at, clamp, sum } from '../../arrays.js';
import { limits } from '../../config.js';
import type { Face } from '../../engine/deal.js';
import { type Rules, wonCardsOf } from '../../engine/rules.js';
import { scoringOf } from '../../engine/scoring.js';
import { seatNumber } from '../../engine/seats.js';
import { faceLabel, meaningLine, seatName } from '../../messages/game.js';
import type { Wording } from '../../messages/wording.js';
import type { FacesInPlay } from '../../store/board-state.js';
import type { WindowSize } from '../../system/window.js';
import { widest, widthOf, wrap } from '../../text/width.js';
import { largeRows, largeWidth } from '../cards/large-letters.js';
import {
  cardGap,
  type CardNeeds,
  type CardShape,
  cardShape,
  fitsOnCard,
  holdsPicture,
  withLettering,
} from '../cards/shape.js';
import { proseWidth } from '../parts/Frame.js';
import type {} from '../terminal/cells.js';
import type { Theme } from '../theme.js';
import { isUsable, smallestWindow } from '../ui.js';

// Chooses among arrangements by the cards that each allows, and shares out the window's rows.

/** What a layout is made for. It depends on which faces are in play, never on where those lie. */
export interface BoardContents {
  readonly rules: Rules;
  readonly inPlay: FacesInPlay;
  /** A text that has to be on the screen too, such as the instructions. */
  readonly note?: string | undefined;
  /** Otherwise the note goes with the first flip, and may lie where something else will. */
  readonly isNoteLasting?: boolean;
}

/** All that a layout depends on besides. */
export interface Surroundings {
  readonly window: WindowSize;
  readonly wording: Wording;
  readonly theme: Theme;
}

interface Arrangement {
  /** The least width of the scoreboard beside the board, or 0 where it goes below. */
  readonly panel: number;
  /** Whether rows are kept for what two missed words mean. */
  readonly explains: boolean;
  readonly showsPictures: boolean;
  /** `cover`: in the panel's place. */
  readonly note: 'beside' | 'below' | 'cover' | 'nowhere';
  /** The last resort: there is no header, and the prompt's message has one row. */
  readonly isTight: boolean;
}

export interface GameLayout extends Arrangement {
  readonly card: CardShape;

  readonly panelRows: number;
  /** Of those, the rows kept for the note. */
  readonly noteRows: number;
  readonly promptRows: number;
}

interface Needs extends Surroundings {
  readonly rules: Rules;
  readonly card: CardNeeds;
  /** What the cards need where pictures are drawn as pictures, if any can be. */
  readonly cardWithPictures: CardNeeds | undefined;
  readonly note: string;
  readonly isNoteLasting: boolean;
  readonly meanings: readonly string[];
  readonly longestName: number;
}

export const rowLabelWidth = 3;
export const panelGap = 2;
const panelWidths = { roomy: 22, least: 15, most: 52 } as const;
/** The column numbers and the footer. */
const fixedRows = 2;
/** Cards are not made taller than this at the cost of a cramped panel. */
const goodCardHeight = 5;

/** Beside a name below the board: the pointer, the seat's mark, the score and spaces. */
export const seatMargins = 9;

/** Someone who plays alone without a name needs no plate to say whose turn it is. */
export function hasPlates({ seats }: Rules): boolean {
  return seats.length > 1 || seats.some((seat) => !seatNumber(seat));
}

export function hasPar(rules: Rules): boolean {
  return scoringOf(rules) === 'solo' && !rules.forChildren;
}

/** The panel's lines of figures. */
export function figureRowsIn(rules: Rules): number {
  if (rules.forChildren) return 1;
  return hasPar(rules) ? 3 : 2;
}

/** With the title, which a children's game does without. */
export function panelOwnRows(rules: Rules): number {
  return figureRowsIn(rules) + (rules.forChildren ? 0 : 1);
}

/** How many seats go on each row of the scoreboard below the board. */
export function seatsPerRow(seats: number, longestName: number, columns: number): number {
  const seatWidth = Math.min(longestName, 8) + seatMargins;
  const fitting = Math.max(1, Math.floor((columns - 2) / seatWidth));
  return Math.ceil(seats / Math.ceil(seats / fitting));
}

/** The most rows that any two of these texts take under the board. */
function rowsForTwo(texts: readonly string[], { columns }: WindowSize): number {
  const rows = texts.map((text) => wrap(text, proseWidth(columns)).length);
  return sum(rows.sort((a, b) => b - a).slice(0, 2));
}

/** The prompt's first row is shared with the bottom of the cursor's frame, and is mostly empty. */
function promptRowsFor(needs: Needs, arrangement: Arrangement, faceRows: number): number {
  const { window } = needs;
  const meaningRows = arrangement.explains ? rowsForTwo(needs.meanings, window) : faceRows;
  const noteRows = arrangement.note === 'below' ? rowsForTwo([needs.note], window) : 0;
  const leastMessageRows = noteRows > 0 && window.rows < 16 ? 1 : 2;
  return Math.max((arrangement.isTight ? 1 : 2) + meaningRows, leastMessageRows + noteRows);
}

/** The panel takes what the board leaves, if its seats and any note fit there. */
function panelBeside(
  needs: Needs,
  arrangement: Arrangement,
  card: CardShape,
  rows: number,
): Pick<GameLayout, 'panel' | 'noteRows'> | undefined {
  const { rules, window } = needs;
  const boardWidth = rules.size.columns * (card.width + (card.kind === 'line' ? 0 : cardGap));
  const left = window.columns - rowLabelWidth - boardWidth - panelGap;
  const width = clamp(
    Math.min(left, Math.floor(window.columns * 0.3)),
    arrangement.panel,
    panelWidths.most,
  );
  const noteLines = wrap(needs.note, width - 2).length;
  const noteRows = arrangement.note === 'beside' ? 1 + noteLines : 0;
  const ownRows = panelOwnRows(rules) + (hasPlates(rules) ? rules.seats.length : 0) + noteRows;
  const rowsNeeded = Math.max(ownRows, arrangement.note === 'cover' ? noteLines : 0);
  return rowsNeeded <= rows ? { panel: width, noteRows } : undefined;
}

function cardNeedsIn({ showsPictures }: Arrangement, needs: Needs): CardNeeds {
  return (showsPictures && needs.cardWithPictures) || needs.card;
}

/** Without a panel, the header and the seats go above the board. */
function rowsAboveBoard(
  { rules, longestName, window }: Needs,
  { panel, isTight }: Arrangement,
): number {
  if (panel > 0) return 0;
  const seats = rules.seats.length;
  const stripRows = Math.ceil(seats / seatsPerRow(seats, longestName, window.columns));
  return (isTight ? 0 : 1) + (hasPlates(rules) ? stripRows : 0);
}

function arrange(needs: Needs, arrangement: Arrangement, faceRows = 0): GameLayout | undefined {
  const { rules, window } = needs;
  const hasPanel = arrangement.panel > 0;

  const promptRows = promptRowsFor(needs, arrangement, faceRows);
  const height = window.rows - fixedRows - rowsAboveBoard(needs, arrangement) - promptRows;
  const width = window.columns - rowLabelWidth - (hasPanel ? arrangement.panel + panelGap : 0);
  const cardNeeds = cardNeedsIn(arrangement, needs);
  const card = cardShape(
    cardNeeds,
    Math.floor(width / rules.size.columns),
    Math.floor(height / rules.size.rows),
  );
  if (!card || (arrangement.showsPictures && !holdsPicture(card))) return undefined;

  // Two faces that their cards cut short may be up at once, and the prompt shows them whole.
  const cutShort = cardNeeds.texts.filter((face) => !fitsOnCard(face, card));
  if (cutShort.length > 0 && !arrangement.explains && faceRows === 0) {
    return arrange(needs, arrangement, rowsForTwo(cutShort, window));
  }
  const panelRows = Math.min(height, Math.max(rules.size.rows * card.height, 20)) + 1;
  const panel = hasPanel
    ? panelBeside(needs, arrangement, card, panelRows)
    : { panel: 0, noteRows: 0 };
  return panel && { ...arrangement, ...panel, card, panelRows, promptRows };
}

/** The panel grows with the window. */
function roomyPanel({ columns }: WindowSize): number {
  return clamp(Math.floor(columns / 4), panelWidths.roomy, panelWidths.most);
}

const tightest: Arrangement = {
  panel: 0,
  note: 'nowhere',
  explains: false,
  showsPictures: false,
  isTight: true,
};

function arrangements({
  note,
  isNoteLasting,
  meanings,
  longestName,
  window,
  cardWithPictures,
}: Needs): Arrangement[] {
  const narrow = clamp(longestName + seatMargins, panelWidths.least, panelWidths.roomy);
  const places: Arrangement['note'][] = note === '' ? [] : ['beside', 'below'];
  if (note !== '' && !isNoteLasting) places.push('cover');
  places.push('nowhere');
  const explaining = meanings.length > 0 ? [true, false] : [false];
  const all = [roomyPanel(window), narrow, 0].flatMap((panel) =>
    explaining.flatMap((explains) => places.map((place) => ({ panel, explains, note: place }))),
  );
  const possible = all.filter(
    ({ panel, note: place }) => panel > 0 || place === 'below' || place === 'nowhere',
  );
  const drawing = cardWithPictures ? [true, false] : [false];
  const usual = drawing.flatMap((showsPictures) =>
    possible.map((one) => ({ ...one, showsPictures, isTight: false })),
  );
  return [...usual, tightest];
}

/** What makes one layout better than another, the weightiest first. */
function merits(layout: GameLayout, needs: Needs): number[] {
  const { card, explains, note, panel, showsPictures } = layout;
  const { texts, isLarge } = cardNeedsIn(layout, needs);
  const fitsLarge = (text: string): boolean => largeWidth(text) <= card.textWidth;
  const words = texts.flatMap((text) => text.split(' '));
  const isWiderThanCard = (text: string): boolean => widthOf(text) > card.textWidth;
  return [
    Number(!layout.isTight),
    Number(explains),
    Number(note !== 'nowhere'),
    Number(showsPictures),
    -words.filter(isWiderThanCard).length,
    -texts.filter((text) => !fitsOnCard(text, card)).length,
    Number(card.kind !== 'line'),
    Number(note !== 'cover'),
    -texts.filter(isWiderThanCard).length,
    Number(panel > 0),
    Math.min(card.height, goodCardHeight),
    Number(isLarge && card.textRows >= largeRows && texts.every(fitsLarge)),
    Number(panel >= roomyPanel(needs.window)),
    card.height,
    // Beside the board, it would take rows from the players.
    Number(note === 'below' && needs.rules.seats.length > 1),
  ];
}

function isBetter(merit: readonly number[], other: readonly number[]): boolean {
  const differences = merit.map((value, index) => value - at(other, index));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}

function needsOf(contents: BoardContents, around: Surroundings): Needs {
  const { rules, inPlay, note = '', isNoteLasting = false } = contents;
  const { wording, theme } = around;
  const { faces, kind, meanings = [] } = inPlay;
  const written = faces.filter((face) => !kind.pictureOf(face));
  const cardFor = (shown: readonly Face[]): CardNeeds => ({
    hasPaper: theme.hasPaper,
    texts: shown.map((face) => faceLabel(face, inPlay, wording)),
    isLarge: kind.isLarge && !theme.isAscii,
    hasBlocks: !theme.isAscii,
    isWide: !kind.isLarge && written.length === faces.length,
    hasOwnerMark: scoringOf(rules) === 'contest' && wonCardsOf(rules) === 'stay',
  });
  return {
    ...around,
    rules,
    note,
    isNoteLasting,
    card: cardFor(faces),
    cardWithPictures: written.length < faces.length ? cardFor(written) : undefined,
    meanings: meanings.map((pair) => meaningLine(pair, wording)),
    longestName: widest(rules.seats.map((seat) => seatName(seat, wording))),
  };
}

/** Undefined where the window is too small. */
export function bestLayout(contents: BoardContents, around: Surroundings): GameLayout | undefined {
  if (!isUsable(around.window)) return undefined;
  const needs = needsOf(contents, around);
  let best: { layout: GameLayout; merit: number[] } | undefined;
  for (const arrangement of arrangements(needs)) {
    const layout = arrange(needs, arrangement);
    const merit = layout && merits(layout, needs);
    if (layout && merit && (!best || isBetter(merit, best.merit))) best = { layout, merit };
  }
  if (!best) return undefined;
  const { layout } = best;
  return { ...layout, card: withLettering(layout.card, cardNeedsIn(layout, needs)) };
}

/** The nearest window that is large enough: wider only if it has to be, and then taller. */
export function neededWindow(contents: BoardContents, around: Surroundings): WindowSize {
  const needs = needsOf(contents, around);
  const fits = (window: WindowSize): boolean =>
    arrange({ ...needs, window }, tightest) !== undefined;
  const endless = 100 * limits.boardSide;
  let columns = Math.max(around.window.columns, smallestWindow.columns);
  while (!fits({ columns, rows: endless })) columns++;
  let rows = Math.max(around.window.rows, smallestWindow.rows);
  while (!fits({ columns, rows })) rows++;
  return { columns, rows };
}
