import { entryIn } from '../../arrays.js';
import type { FacesInPlay } from '../../store/board-state.js';
import type { WindowSize } from '../terminal/cells.js';
import type { Ui } from '../ui.js';
import { bestLayout, type GameLayout, type Surroundings, type Table } from './layout.js';

export function surroundingsOf(ui: Ui, window: WindowSize): Surroundings {
  return { window, wording: ui.nav.wording(), theme: ui.theme, isDebug: ui.nav.host.debug };
}

/** By game and note, for the latest window. The same object keeps the cards from redrawing. */
const known = new WeakMap<
  FacesInPlay,
  { window: WindowSize; byNote: Map<string, GameLayout | undefined> }
>();

/** Undefined where the window is too small. */
export function layoutOf(ui: Ui, table: Table, window: WindowSize): GameLayout | undefined {
  let layouts = known.get(table.inPlay);
  if (layouts?.window !== window) {
    layouts = { window, byNote: new Map() };
    known.set(table.inPlay, layouts);
  }
  return entryIn(layouts.byNote, table.note ?? '', () =>
    bestLayout(table, surroundingsOf(ui, window)),
  );
}

/**
 * For a board that is known to fit. The layout stays as it is when the note goes, so that the board
 * does not jump, unless the note was costing the cards some of their height.
 */
export function layoutWith(
  ui: Ui,
  table: Table,
  window: WindowSize,
  isNoteShown: boolean,
): GameLayout {
  const withNote = layoutOf(ui, table, window);
  const without = layoutOf(ui, { ...table, note: undefined }, window);
  if (!withNote || !without) throw new Error('The board does not fit in the window');
  return isNoteShown || withNote.card.height === without.card.height ? withNote : without;
}
