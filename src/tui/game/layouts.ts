import { entryIn } from '../../arrays.js';
import type { FacesInPlay } from '../../store/board-state.js';
import type { WindowSize } from '../terminal/cells.js';
import type { Ui } from '../ui.js';
import { bestLayout, type GameLayout, type Surroundings, type BoardContents } from './layout.js';

export function surroundingsOf(ui: Ui, window: WindowSize): Surroundings {
  return { window, wording: ui.nav.wording(), theme: ui.theme };
}

/** By game and note, for the latest window. The same object keeps the cards from redrawing. */
const known = new WeakMap<
  FacesInPlay,
  { window: WindowSize; byNote: Map<string, GameLayout | undefined> }
>();

/** Undefined where the window is too small. */
export function layoutOf(
  ui: Ui,
  contents: BoardContents,
  window: WindowSize,
): GameLayout | undefined {
  let layouts = known.get(contents.inPlay);
  if (layouts?.window !== window) {
    layouts = { window, byNote: new Map() };
    known.set(contents.inPlay, layouts);
  }
  return entryIn(layouts.byNote, contents.note ?? '', () =>
    bestLayout(contents, surroundingsOf(ui, window)),
  );
}

/**
 * For a board that is known to fit. The layout stays as it is when the note goes, so that the board
 * does not jump, unless the note was leaving no room for pictures, or for cards of more than a line.
 */
export function layoutWith(
  ui: Ui,
  contents: BoardContents,
  window: WindowSize,
  isNoteShown: boolean,
): GameLayout {
  const withNote = layoutOf(ui, contents, window);
  const without = layoutOf(ui, { ...contents, note: undefined }, window);
  if (!withNote || !without) throw new Error('The board does not fit in the window');
  const areAlike =
    withNote.showsPictures === without.showsPictures && withNote.card.kind === without.card.kind;
  return isNoteShown || areAlike ? withNote : without;
}
