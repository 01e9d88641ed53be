import type { Replay } from '../../games/replay.js';
import { instructions } from '../../messages/game.js';
import { headline } from '../../messages/result.js';
import type { Wording } from '../../messages/wording.js';
import type { ScreenOf } from '../../navigation/screens.js';
import type { FacesInPlay } from '../../store/board-state.js';
import type { WindowSize } from '../../system/window.js';
import type {} from '../terminal/cells.js';
import type { Ui } from '../ui.js';
import {
  bestLayout,
  type BoardContents,
  type GameLayout,
  neededWindow,
  type Surroundings,
} from './layout.js';

// The one measure of whether a board fits the window, and how. Drawing and keys both go by it.

export function surroundingsOf(ui: Ui, window: WindowSize): Surroundings {
  return { window, wording: ui.nav.wording(), theme: ui.theme };
}

type Fit =
  | { readonly layout: GameLayout; readonly needed?: undefined }
  | { readonly layout?: undefined; readonly needed: WindowSize };

/** By game, for the latest window. The same layout object keeps the cards from redrawing. */
const known = new WeakMap<FacesInPlay, { window: WindowSize; fit: Fit }>();

/** A game's contents never change, so nothing moves unless the window does. */
export function fitOf(ui: Ui, contents: BoardContents, window: WindowSize): Fit {
  const before = known.get(contents.inPlay);
  if (before?.window === window) return before.fit;
  const around = surroundingsOf(ui, window);
  const layout = bestLayout(contents, around);
  const fit = layout ? { layout } : { needed: neededWindow(contents, around) };
  known.set(contents.inPlay, { window, fit });
  return fit;
}

export function gameContents(
  { round, isFirst }: ScreenOf<'game'>,
  wording: Wording,
): BoardContents {
  const { view, inPlay } = round.store.getState();
  const { rules } = view;
  return { rules, inPlay, note: instructions(rules, inPlay.kind.matching, isFirst, wording) };
}

/** Room is kept for the longest note, which is the ending. */
export function replayContents({ store, result }: Replay, wording: Wording): BoardContents {
  const { view, inPlay } = store.getState();
  return { rules: view.rules, inPlay, note: headline(result, wording), isNoteLasting: true };
}
