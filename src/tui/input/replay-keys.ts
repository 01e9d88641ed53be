import { headline, resultSections } from '../../messages/result.js';
import { commandFor } from '../bindings.js';
import { helpPage } from '../pages/help.js';
import { reviewPage } from '../pages/review.js';
import type { ReplayScreen } from '../screens.js';
import type { Key } from '../terminal/key-decoder.js';
import type { Ui } from '../ui.js';

export function pressInReplay(ui: Ui, { store, result }: ReplayScreen, key: Key): void {
  const replay = store.getState();
  const command = commandFor('replay', key);
  if (command) replay.setPlaying(command === 'play' && !replay.playing);
  switch (command) {
    case 'previous':
      return replay.goTo(replay.flip - 1);
    case 'next':
      return replay.goTo(replay.flip + 1);
    case 'first':
      return replay.goTo(0);
    case 'last':
      return replay.goTo(replay.flips);
    case 'review': {
      const summary = [
        { lines: [headline(result)] },
        ...resultSections(result, ui.theme.lettering),
      ];
      return ui.push(reviewPage(ui, result, summary));
    }
    case 'help':
      return ui.push(helpPage(ui, replay.view.rules, 'replay'));
    case 'back':
      return ui.back();
    default:
      return;
  }
}
