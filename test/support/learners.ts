import { type Action, newGame, type Start } from '../../src/engine/game.js';
import type { Random } from '../../src/engine/random.js';
import { apply } from '../../src/engine/reducer.js';
import { faceDownPlaces, viewOf } from '../../src/engine/view.js';
import { conceal, flip } from './games.js';
import { stepCounter } from './rounds.js';

/** Turns cards at random, which is how a board goes for anyone who cannot remember places. */
export function playAtRandom(start: Start, random: Random) {
  const actions: Action[] = [];
  const step = stepCounter(20_000);
  for (let game = newGame(start); game.phase.kind !== 'over'; game = apply(game, actions.at(-1)!)) {
    step();
    const down = faceDownPlaces(viewOf(game));
    actions.push(game.phase.kind === 'revealing' ? conceal : flip(down[random(down.length)]!));
  }
  return actions;
}
