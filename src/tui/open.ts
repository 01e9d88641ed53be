import type { GameRecord } from '../storage/record.js';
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
