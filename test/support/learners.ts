import { pairKey } from '../../src/decks/deck.js';
import { pairsOf } from '../../src/engine/deal.js';
import { type Action, newGame, type Setup, turnedPlaces } from '../../src/engine/game.js';
import type { Random } from '../../src/engine/random.js';
import { apply } from '../../src/engine/reducer.js';
import { faceDownPlaces, viewOf } from '../../src/engine/view.js';
import { conceal, flip } from './games.js';

/**
 * Remembers every place, but cannot pair a word until it has met it in three games. Until then it
 * guesses among the cards of the other side that it cannot pair either.
 */
export function playAsLearner(setup: Setup, meetings: Map<string, number>, random: Random) {
  const keys = pairsOf(setup.cards).map(pairKey);
  const knows = (place: number) => (meetings.get(keys[setup.cards[place]!.pair]!) ?? 0) >= 3;
  const actions: Action[] = [];
  const any = (places: number[]) => (places.length > 0 ? places[random(places.length)] : undefined);
  for (let game = newGame(setup); game.phase.kind !== 'over'; game = apply(game, actions.at(-1)!)) {
    const down = faceDownPlaces(viewOf(game));
    const [seen, unseen] = [true, false].map((wanted) =>
      down.filter((place) => (game.shownAt[place] !== undefined) === wanted),
    ) as [number[], number[]];
    const twinOf = (place: number) =>
      seen.find(
        (other) =>
          other !== place && knows(place) && setup.cards[other]!.pair === setup.cards[place]!.pair,
      );
    const [first] = turnedPlaces(game.phase);
    if (game.phase.kind === 'revealing') actions.push(conceal);
    else if (first === undefined) {
      actions.push(
        flip(seen.find((place) => twinOf(place) !== undefined) ?? any(unseen) ?? any(down)!),
      );
    } else {
      const guesses = seen.filter(
        (place) =>
          !knows(first) && !knows(place) && setup.cards[place]!.side !== setup.cards[first]!.side,
      );
      actions.push(flip(twinOf(first) ?? any(unseen) ?? any(guesses)!));
    }
  }
  for (const key of keys) meetings.set(key, (meetings.get(key) ?? 0) + 1);
  return actions;
}

/** Turns cards at random, which is how a board goes for anyone who cannot remember places. */
export function playAtRandom(setup: Setup, random: Random) {
  const actions: Action[] = [];
  for (let game = newGame(setup); game.phase.kind !== 'over'; game = apply(game, actions.at(-1)!)) {
    const down = faceDownPlaces(viewOf(game));
    actions.push(game.phase.kind === 'revealing' ? conceal : flip(down[random(down.length)]!));
  }
  return actions;
}
