import type { ComponentType } from 'react';
import type { Act } from '../navigation/navigation.js';
import type { Screen, ScreenKind, ScreenOf } from '../navigation/screens.js';
import type { WindowSize } from '../system/window.js';
import { fitOf, gameContents, replayContents } from './game/fit.js';
import { GameScreen } from './game/GameScreen.js';
import { gamePart, pressInGame } from './game/keys.js';
import { Pause, pressInPause } from './game/Pause.js';
import { pressInQuiz, QuizScreen } from './lists/QuizScreen.js';
import { Entry, pressInEntry } from './menu/Entry.js';
import { pressInMenu } from './menu/keys.js';
import { MenuScreen } from './menu/MenuScreen.js';
import { Help, pressInPage, ReviewPage } from './pages/Pages.js';
import type { Press } from './parts/clicks.js';
import { pressInReplay, ReplayScreen } from './replay/ReplayScreen.js';
import { pressInStats, StatsScreen } from './stats/StatsScreen.js';
import type {} from './terminal/cells.js';
import { isUsable, smallestWindow, type Ui } from './ui.js';

/** All that the full screen needs for one kind of screen. */
interface ScreenParts<Kind extends ScreenKind> {
  readonly View: ComponentType<{ readonly screen: ScreenOf<Kind> }>;
  readonly press: (ui: Ui, screen: ScreenOf<Kind>, press: Press) => ReturnType<Act>;
  /** The window that it needs, where the present one is too small. */
  readonly needs: (ui: Ui, screen: ScreenOf<Kind>, window: WindowSize) => WindowSize | undefined;
}

function usualNeeds(_ui: Ui, _screen: Screen, window: WindowSize): WindowSize | undefined {
  return isUsable(window) ? undefined : smallestWindow;
}

function gameNeeds(ui: Ui, screen: ScreenOf<'game'>, window: WindowSize): WindowSize | undefined {
  if (gamePart(screen.round.store.getState()) !== 'board') return usualNeeds(ui, screen, window);
  return fitOf(ui, gameContents(screen, ui.nav.wording()), window).needed;
}

const screens: { readonly [Kind in ScreenKind]: ScreenParts<Kind> } = {
  menu: { View: MenuScreen, press: pressInMenu, needs: usualNeeds },
  entry: { View: Entry, press: pressInEntry, needs: usualNeeds },
  quiz: { View: QuizScreen, press: pressInQuiz, needs: usualNeeds },
  game: { View: GameScreen, press: pressInGame, needs: gameNeeds },
  // Quitting has to be possible in a window of any size.
  pause: { View: Pause, press: pressInPause, needs: () => undefined },
  replay: {
    View: ReplayScreen,
    press: pressInReplay,
    needs: (ui, { replay }, window) =>
      fitOf(ui, replayContents(replay, ui.nav.wording()), window).needed,
  },
  help: { View: Help, press: pressInPage, needs: usualNeeds },
  review: { View: ReviewPage, press: pressInPage, needs: usualNeeds },
  stats: { View: StatsScreen, press: pressInStats, needs: usualNeeds },
};

export function partsOf<Kind extends ScreenKind>(kind: Kind): ScreenParts<Kind> {
  return screens[kind];
}
