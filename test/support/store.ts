import type { Start } from '../../src/engine/game.js';
import type { GameRecord } from '../../src/saves/record.js';
import { createGameStore, type GameStoreOptions } from '../../src/store/game-store.js';
import { TestClock } from './clock.js';
import { picture, recordOf } from './games.js';

/** A game's store on a test clock, with its board in view. */
export function storeOf(start: Start | GameRecord, options: Partial<GameStoreOptions> = {}) {
  const clock = new TestClock();
  let record = 'cards' in start ? recordOf(start) : start;
  const store = createGameStore({
    record,
    clock,
    pace: 'animated',
    animation: false,
    stage: 'playing',
    pendingSave: () => undefined,
    onPlay: (play) => (record = { ...record, ...play }),
    ...options,
  });
  const state = store.getState;
  state().setVisible(true);
  const flip = (...places: number[]) => places.forEach((place) => state().flip(place));
  return { clock, store, state, flip, record: () => record, board: () => picture(state().view) };
}
