import { at, range, sum } from '../../arrays.js';
import { limits, presets } from '../../config.js';
import type { Rules } from '../../engine/rules.js';
import { scoringOf } from '../../engine/scoring.js';
import { faceLabel, instructions, meaningLine, seatName } from '../../messages/game.js';
import type { Wording } from '../../messages/wording.js';
import type { BoardState, FacesInPlay } from '../../store/board-state.js';
import { widest, widthOf, wrap } from '../../text/width.js';
import { widestProse } from '../parts/Frame.js';
import { drawsPictures } from '../pictures/Picture.js';
import type { WindowSize } from '../terminal/painter.js';
import type { Theme } from '../theme.js';
import { isUsable, smallestWindow } from '../ui.js';
import { type CardNeeds, type CardShape, cardShape, fitsOnCard, textRows } from './cards/shape.js';

// Flexbox places everything. This only chooses among arrangements, by the cards that each allows.

interface Arrangement {
  /** The width of the scoreboard beside the board, or 0 where it goes below. */
  readonly panel: number;
  readonly instructions: 'beside' | 'below' | 'nowhere';
  /** Whether rows are kept for what two missed words mean. */
  readonly explains: boolean;
  /** Blank rows above and below the board. */
  readonly margin: number;
}

export interface GameLayout extends Arrangement {
  readonly card: CardShape;
  readonly promptRows: number;
}

interface Needs {
  readonly rules: Rules;
  readonly card: CardNeeds;
  readonly instructions: string | undefined;
  readonly meanings: readonly string[];
  readonly longestName: number;
}

export const rowLabelWidth = 3;
export const panelGap = 2;
/** The header, the column numbers and the footer. */
const fixedRows = 3;

/** Beside a name below the board: the pointer, the seat's mark, a colon, the score and spaces. */
export const seatMargins = 8;

/** How many seats go on each row of the scoreboard below the board. */
export function seatsPerRow(seats: number, longestName: number, columns: number): number {
  const fitting = Math.max(1, Math.floor((columns - 2) / (Math.min(longestName, 8) + seatMargins)));
  return Math.ceil(seats / Math.ceil(seats / fitting));
}

function arrange(
  needs: Needs,
  { columns, rows }: WindowSize,
  arrangement: Arrangement,
  faceRows = 0,
): GameLayout | undefined {
  const { panel, explains, margin } = arrangement;
  const seats = needs.rules.seats.length;
  const instructionRows = (where: Arrangement['instructions'], width: number): number =>
    arrangement.instructions === where ? 1 + wrap(needs.instructions ?? '', width).length : 0;
  const rowsForTwo = (texts: readonly string[]): number =>
    sum(
      texts
        .map((text) => wrap(text, Math.min(columns - 2, widestProse)).length)
        .sort((a, b) => b - a)
        .slice(0, 2),
    );

  const messageRows = (columns >= 72 ? 1 : 2) * (needs.instructions === undefined ? 2 : 1);
  const promptRows = Math.max(
    messageRows + (explains ? rowsForTwo(needs.meanings) : faceRows),
    instructionRows('below', Math.min(columns - 2, widestProse)),
  );
  const stripRows = panel ? 0 : Math.ceil(seats / seatsPerRow(seats, needs.longestName, columns));
  const height = rows - fixedRows - promptRows - stripRows - 3 * margin;
  const card = cardShape(
    needs.card,
    columns - rowLabelWidth - 1 - (panel && panel + panelGap),
    height,
  );
  if (!card || (panel && seats + 5 + instructionRows('beside', panel - 1) > height))
    {return undefined;}

  // Two faces that their cards cut short may be up at once, and the prompt shows them whole.
  const cutShort =
    explains || faceRows > 0 ? [] : needs.card.faces.filter((face) => !fitsOnCard(face, card));
  return cutShort.length > 0
    ? arrange(needs, { columns, rows }, arrangement, rowsForTwo(cutShort))
    : { ...arrangement, card, promptRows };
}

function arrangements(
  { instructions, meanings, card }: Needs,
  { columns, rows }: WindowSize,
): Arrangement[] {
  const panels = [columns >= 100 ? 28 : 24, ...(card.allowsPictures ? [18] : []), 0];
  const places =
    instructions === undefined ? (['nowhere'] as const) : (['beside', 'below', 'nowhere'] as const);
  return (rows >= 30 ? [1, 0] : [0]).flatMap((margin) =>
    (meanings.length > 0 ? [true, false] : [false]).flatMap((explains) =>
      places.flatMap((place) =>
        panels
          .filter((panel) => panel || place !== 'beside')
          .map((panel) => ({ panel, instructions: place, explains, margin })),
      ),
    ),
  );
}

/** What makes one layout better than another, the weightiest first. */
function merits(
  { instructions, explains, card, margin }: GameLayout,
  faces: readonly string[],
): number[] {
  const textRoom = card.textWidth * textRows(card);
  return [
    Number(explains),
    Number(card.kind === 'picture'),
    Number(instructions !== 'nowhere'),
    card.kind === 'picture' ? card.height : Number(card.kind === 'framed'),
    Math.round(sum(faces.map((face) => Math.min(1, textRoom / widthOf(face)))) / 2),
    margin,
    card.height,
  ];
}

/** They depend on which faces are in play, never on where those lie. A replay has no instructions. */
function needsOf(state: BoardState, wording: Wording, theme: Theme): Needs {
  const {
    view: { rules },
    inPlay,
  } = state;
  return {
    rules,
    card: {
      size: rules.size,
      faces: inPlay.faces.map((face) => faceLabel(face, inPlay, wording)),
      hasOwnerMark: scoringOf(rules) === 'contest' && presets[rules.mode].matchedCardsStay,
      allowsBigLetters: !theme.isAscii,
      allowsPictures:
        drawsPictures(theme) && inPlay.faces.every((face) => inPlay.kind.pictureOf(face)),
    },
    instructions:
      'stage' in state ? instructions(rules, inPlay.kind.matching, true, wording) : undefined,
    meanings: inPlay.meanings?.map((pair) => meaningLine(pair, wording)) ?? [],
    longestName: widest(rules.seats.map((seat) => seatName(seat, wording))),
  };
}

function bestLayout(needs: Needs, window: WindowSize): GameLayout | undefined {
  const ranked = (isUsable(window) ? arrangements(needs, window) : [])
    .flatMap((arrangement) => arrange(needs, window, arrangement) ?? [])
    .map((layout) => ({ layout, merits: merits(layout, needs.card.faces) }))
    .sort((a, b) => b.merits.map((merit, index) => merit - at(a.merits, index)).find(Boolean) ?? 0);
  return ranked[0]?.layout;
}

/** By game: the layout for the latest window. The same object keeps the cards from redrawing. */
const layouts = new WeakMap<FacesInPlay, { window: WindowSize; layout: GameLayout | undefined }>();

/** Undefined where the window is too small. */
export function layoutOf(
  state: BoardState,
  window: WindowSize,
  wording: Wording,
  theme: Theme,
): GameLayout | undefined {
  if (layouts.get(state.inPlay)?.window !== window) {
    layouts.set(state.inPlay, {
      window,
      layout: bestLayout(needsOf(state, wording, theme), window),
    });
  }
  return layouts.get(state.inPlay)?.layout;
}

/** The nearest window that is large enough: wider only if it has to be, and then taller. */
export function neededWindow(
  state: BoardState,
  window: WindowSize,
  wording: Wording,
  theme: Theme,
): WindowSize {
  const needs = needsOf(state, wording, theme);
  const tightest = { panel: 0, instructions: 'nowhere', explains: false, margin: 0 } as const;
  const farthest = 100 * limits.boardSide;
  const least = (from: number, fits: (length: number) => unknown): number =>
    from + range(farthest).findIndex((extra) => fits(from + extra));
  const columns = least(Math.max(window.columns, smallestWindow.columns), (columns) =>
    arrange(needs, { columns, rows: farthest }, tightest),
  );
  const rows = least(Math.max(window.rows, smallestWindow.rows), (rows) =>
    arrange(needs, { columns, rows }, tightest),
  );
  return { columns, rows };
}
