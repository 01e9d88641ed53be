import { at } from '../arrays.js';
import {
  type Action,
  earnsRetry,
  type Game,
  newGame,
  nextTurn,
  pairsLeftIn,
  type Start,
} from './game.js';
import type { PlaceIndex } from './size.js';

export type Refusal =
  | 'off-board'
  | 'already-turned'
  | 'already-matched'
  | 'two-cards-showing'
  | 'nothing-to-conceal'
  | 'game-over';

type Step = { readonly game: Game } | { readonly refusal: Refusal };

export function reduce(game: Game, action: Action): Step {
  return action.type === 'flip' ? flip(game, action.place) : conceal(game);
}

function flip(game: Game, place: PlaceIndex): Step {
  const { phase, start } = game;
  if (phase.kind === 'over') return { refusal: 'game-over' };
  if (phase.kind === 'revealing') return { refusal: 'two-cards-showing' };
  const card = start.cards[place];
  if (!card) return { refusal: 'off-board' };
  if (game.owners[card.pair] !== undefined) return { refusal: 'already-matched' };
  if (place === phase.first) return { refusal: 'already-turned' };

  const { first } = phase;
  const { turn, hasRetried } = game;
  const flips = game.flips + 1;
  const matched = first !== undefined && at(start.cards, first).pair === card.pair;
  // Every field is named, since spreading the game takes several times as long over a long history.
  return {
    game: {
      start,
      phase:
        first === undefined
          ? { kind: 'choosing', first: place }
          : { kind: 'revealing', first, second: place, matched },
      turn,
      flips,
      hasRetried,
      owners: matched ? game.owners.with(card.pair, turn) : game.owners,
      shownAt: game.shownAt.with(place, flips),
    },
  };
}

function conceal(game: Game): Step {
  if (game.phase.kind === 'over') return { refusal: 'game-over' };
  if (game.phase.kind === 'choosing') return { refusal: 'nothing-to-conceal' };
  if (pairsLeftIn(game) === 0) return { game: { ...game, phase: { kind: 'over' } } };
  const turn = nextTurn(game);
  const hasRetried = turn === game.turn && (game.hasRetried || earnsRetry(game));
  return { game: { ...game, phase: { kind: 'choosing' }, turn, hasRetried } };
}

/** Makes a move that must be legal: one from a computer player or from a record. */
export function apply(game: Game, action: Action): Game {
  const step = reduce(game, action);
  if ('refusal' in step) throw new Error(`the rules refuse a move (${step.refusal})`);
  return step.game;
}

/** The game as it was dealt, and as it stood after each action. */
export function positionsOf(start: Start, actions: readonly Action[]): Game[] {
  let game = newGame(start);
  const positions = [game];
  for (const action of actions) {
    game = apply(game, action);
    positions.push(game);
  }
  return positions;
}

export function replay(start: Start, actions: readonly Action[]): Game {
  return actions.reduce(apply, newGame(start));
}
