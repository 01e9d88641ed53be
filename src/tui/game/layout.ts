import { at, clamp, sum } from '../../arrays.js';
import { limits } from '../../config.js';
import type { Face } from '../../engine/deal.js';
import { type Rules, wonCardsOf } from '../../engine/rules.js';
import { scoringOf } from '../../engine/scoring.js';
import { faceLabel, meaningLine, seatName } from '../../messages/game.js';
import type { Wording } from '../../messages/wording.js';
import type { FacesInPlay } from '../../store/board-state.js';
import { widest, widthOf, wrap } from '../../text/width.js';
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
import type { WindowSize } from '../terminal/cells.js';
import type { Theme } from '../theme.js';
import { isUsable, smallestWindow } from '../ui.js';

// Flexbox places everything. This only chooses among arrangements, by the cards that each allows.

/** What a layout is made for. It depends on which faces are in play, never on where those lie. */
export interface BoardContents {
  readonly rules: Rules;
  readonly inPlay: FacesInPlay;
  /** A text that has to be on the screen too, such as the instructions. */
  readonly note?: string | undefined;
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
  readonly note: 'beside' | 'below' | 'nowhere';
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
  readonly meanings: readonly string[];
  readonly longestName: number;
}

export const rowLabelWidth = 3;
export const panelGap = 2;
const panelWidths = { roomy: 22, least: 15, most: 52 } as const;
/** The panel's title, and two lines of figures. */
export const panelOwnRows = 3;
/** The column numbers and the footer. */
const fixedRows = 2;
/** Cards are not made taller than this at the cost of a cramped panel. */
const goodCardHeight = 5;

/** Beside a name below the board: the pointer, the seat's mark, the score and spaces. */
export const seatMargins = 9;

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
  return Math.max(2 + meaningRows, leastMessageRows + noteRows);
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
  const noteRows = arrangement.note === 'beside' ? 1 + wrap(needs.note, width - 2).length : 0;
  return rules.seats.length + panelOwnRows + noteRows <= rows
    ? { panel: width, noteRows }
    : undefined;
}

function cardNeedsIn({ showsPictures }: Arrangement, needs: Needs): CardNeeds {
  return (showsPictures && needs.cardWithPictures) || needs.card;
}

function arrange(needs: Needs, arrangement: Arrangement, faceRows = 0): GameLayout | undefined {
  const { rules, window } = needs;
  const seats = rules.seats.length;
  const hasPanel = arrangement.panel > 0;

  const promptRows = promptRowsFor(needs, arrangement, faceRows);
  const stripRows = hasPanel
    ? 0
    : Math.ceil(seats / seatsPerRow(seats, needs.longestName, window.columns));
  const height = window.rows - fixedRows - Number(!hasPanel) - promptRows - stripRows;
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

function arrangements({
  note,
  meanings,
  longestName,
  window,
  cardWithPictures,
}: Needs): Arrangement[] {
  const tight = clamp(longestName + seatMargins, panelWidths.least, panelWidths.roomy);
  const places = note === '' ? (['nowhere'] as const) : (['beside', 'below', 'nowhere'] as const);
  const explaining = meanings.length > 0 ? [true, false] : [false];
  const all = [roomyPanel(window), tight, 0].flatMap((panel) =>
    explaining.flatMap((explains) => places.map((place) => ({ panel, explains, note: place }))),
  );
  const possible = all.filter(({ panel, note: place }) => panel > 0 || place !== 'beside');
  const drawing = cardWithPictures ? [true, false] : [false];
  return drawing.flatMap((showsPictures) => possible.map((one) => ({ ...one, showsPictures })));
}

/** What makes one layout better than another, the weightiest first. */
function merits(layout: GameLayout, needs: Needs): number[] {
  const { card, explains, note, panel, showsPictures } = layout;
  const { texts } = cardNeedsIn(layout, needs);
  const words = texts.flatMap((text) => text.split(' '));
  const isWiderThanCard = (text: string): boolean => widthOf(text) > card.textWidth;
  return [
    Number(explains),
    Number(note !== 'nowhere'),
    Number(showsPictures),
    -words.filter(isWiderThanCard).length,
    -texts.filter((text) => !fitsOnCard(text, card)).length,
    Number(card.kind !== 'line'),
    -texts.filter(isWiderThanCard).length,
    Number(panel > 0),
    Math.min(card.height, goodCardHeight),
    Number(panel >= roomyPanel(needs.window)),
    card.height,
  ];
}

function isBetter(merit: readonly number[], other: readonly number[]): boolean {
  const differences = merit.map((value, index) => value - at(other, index));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}

function needsOf({ rules, inPlay, note = '' }: BoardContents, around: Surroundings): Needs {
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
  const tightest = { panel: 0, note: 'nowhere', explains: false, showsPictures: false } as const;
  const fits = (window: WindowSize): boolean =>
    arrange({ ...needs, window }, tightest) !== undefined;
  const endless = 100 * limits.boardSide;
  let columns = Math.max(around.window.columns, smallestWindow.columns);
  while (!fits({ columns, rows: endless })) columns++;
  let rows = Math.max(around.window.rows, smallestWindow.rows);
  while (!fits({ columns, rows })) rows++;
  return { columns, rows };
}
