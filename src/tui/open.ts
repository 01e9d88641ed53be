import type { GameRecord } from '../saves/record.js';
import type { Settings } from '../saves/settings.js';
import { openDeckTelling, sizeFitting } from '../store/decks.js';
import type { Round } from '../store/host.js';
import { createReplayStore } from '../store/replay-store.js';
import { resultOf } from '../store/result.js';
import type { GameScreen, ReplayScreen } from './screens.js';
import type { Ui } from './ui.js';

export function gameScreen(round: Round): GameScreen {
  return { kind: 'game', round, typed: '' };
}

export function replayScreen({ host }: Ui, record: GameRecord): ReplayScreen {
  return { kind: 'replay', store: createReplayStore(record, host.clock), result: resultOf(record) };
}

export async function startGame(
  ui: Ui,
  { rules, deck: choice }: Pick<Settings, 'rules' | 'deck'>,
): Promise<void> {
  const { host } = ui;
  const deck = await openDeckTelling(choice, host.notices);
  const size = sizeFitting(deck, rules.size, host.notices);
  ui.reset(gameScreen(host.start({ rules: { ...rules, size }, deck })));
}
