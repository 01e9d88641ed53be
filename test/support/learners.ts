import { basename } from 'node:path';
import { pairFrom, type TextPair } from '../../src/decks/own-deck.js';
import { type Action, newGame, type Start } from '../../src/engine/game.js';
import type { Random } from '../../src/engine/random.js';
import { apply } from '../../src/engine/reducer.js';
import { faceDownPlaces, viewOf } from '../../src/engine/view.js';
import { type HandOver, type Note, notebooksOf, type Side } from '../../src/learning/notes.js';
import { wordsOf } from '../../src/learning/words.js';
import { conceal, flip, noon } from './games.js';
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

/** In a list called a.csv. */
export function annsNote(says: Note['says'], pair: TextPair, time = noon, side?: Side): Note {
  return { person: 'Ann', list: 'a.csv', pair, side, time, says };
}

export const annsNotebook = (notes: readonly Note[], handOvers: HandOver[] = []) =>
  notebooksOf(notes, handOvers).get('ann');

/** The words of a list called a.csv, after these notes. */
export function annsWords(notes: readonly Note[], pairs: readonly TextPair[], path = 'a.csv') {
  const list = { name: basename(path), choice: { deck: path }, contents: pairs.map(pairFrom) };
  return wordsOf(annsNotebook(notes), list);
}
