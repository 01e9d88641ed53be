import { resultIn, type Round } from '../../games/round.js';
import { nextStepName } from '../../messages/result.js';
import type { Wording } from '../../messages/wording.js';
import { type Act, goToMenu, type Navigation } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { startGame } from '../../navigation/start.js';
import type { NextStep } from '../../stats/advance.js';
import { commandFor } from '../bindings.js';
import { helpFor } from '../pages/Pages.js';
import { type Button, pressButtons } from '../parts/Buttons.js';
import type { Press } from '../parts/clicks.js';
import { scrollBy } from '../parts/Scrolling.js';
import type { Ui } from '../ui.js';

function showReview(nav: Navigation, { status }: Round): void {
  nav.push({ kind: 'review', result: resultIn(status.getState()), scroll: 0 });
}

export function resultButtons({ nav }: Ui, round: Round, wording: Wording): Button[] {
  const { t } = wording;
  const result = resultIn(round.status.getState());
  const again = (step?: NextStep) => (): Promise<void> => startGame(nav, round.nextPlan(step));
  const buttons: (Button | false | undefined)[] = [
    { command: 'again', label: t.result.again, press: again() },
    result.next && { label: nextStepName(result.next, wording), press: again(result.next) },
    !result.view.rules.forChildren && {
      label: t.review.title,
      press: () => showReview(nav, round),
    },
    !nav.host.debug && { command: 'menu', label: t.menu.menu, press: () => goToMenu(nav) },
    { command: 'quit', label: t.menu.quit, press: () => nav.quit() },
  ];
  return buttons.flatMap((button) => button || []);
}

export function pressOnResult(ui: Ui, screen: ScreenOf<'game'>, press: Press): ReturnType<Act> {
  const wording = ui.nav.wording();
  const command = commandFor('result', press, wording.t);
  if (command === 'help') return ui.nav.push(helpFor(screen.round.store.getState(), 'game'));
  if (command === 'review') return showReview(ui.nav, screen.round);
  // A child may still be pressing the keys that play the game.
  const isGameKey = ![undefined, 'pause', 'sound'].includes(commandFor('game', press, wording.t));
  scrollBy(ui, screen, command);
  if (isGameKey && !screen.round.store.getState().mayPlayAgain()) return;
  return pressButtons(ui, screen, resultButtons(ui, screen.round, wording), command, press);
}
