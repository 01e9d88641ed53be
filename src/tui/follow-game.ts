import type { Cancel } from '../store/clock.js';
import type { Round } from '../store/host.js';
import { shortfall } from './fit.js';
import { resultPage } from './pages/result.js';
import { topScreen, type Ui } from './ui.js';

/**
 * Keeps the game and the screens in step: a game runs only while its board can be seen, and one
 * that ends gives way to its result.
 */
export function followGame(ui: Ui): Cancel {
  let followed: Round | undefined;
  let unsubscribe: Cancel | undefined;

  function concludeIfOver(): void {
    if (followed?.store.getState().view.phase.kind === 'over') ui.reset(resultPage(ui, followed));
  }

  function update(): void {
    const state = ui.store.getState();
    const screen = topScreen(state);
    const isSeen =
      screen.kind === 'game' && state.isShown && !shortfall(screen, state.window, ui.theme);
    const round = isSeen ? screen.round : undefined;
    if (round === followed) return;
    unsubscribe?.();
    followed?.store.getState().setVisible(false);
    followed = round;
    unsubscribe = round?.store.subscribe(concludeIfOver);
    round?.store.getState().setVisible(true);
  }

  update();
  const stopWatching = ui.store.subscribe(update);
  return () => {
    stopWatching();
    unsubscribe?.();
  };
}
