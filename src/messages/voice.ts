import { at } from '../arrays.js';
import type { Utterance } from '../decks/kinds.js';
import type { SeatIndex } from '../engine/seats.js';
import { turnedCards, type View } from '../engine/view.js';
import { type BoardState, isHandingOver, matchedFact } from '../store/board-state.js';
import { nameOf } from './game.js';
import type { Wording } from './wording.js';

// What the voice says of a game. It is given the view, in which a face-down card has no face.

type Position = Pick<BoardState, 'view' | 'inPlay'>;

function turnLine({ rules }: View, seat: SeatIndex, wording: Wording): string | undefined {
  return rules.seats.length > 1 ? wording.t.spoken.turnOf(nameOf(rules, seat, wording)) : undefined;
}

function matchedSum(position: Position, { t }: Wording): string | undefined {
  const { kind } = position.inPlay;
  const fact = kind.matching === 'sums' && matchedFact(position);
  return fact ? t.voice.makes(kind.spoken(fact[0], t), fact[1].text) : undefined;
}

function afterFlip(now: Position, wording: Wording): Utterance | undefined {
  const { view, inPlay } = now;
  const sum = matchedSum(now, wording);
  if (!sum) return inPlay.kind.voiced(at(turnedCards(view).slice(-1), 0), wording.t);
  // A sum takes about as long to say as its cards stay up, so whose turn it is must not cut it short.
  const next = isHandingOver(view) && view.pairsLeft > 0 && turnLine(view, view.nextTurn, wording);
  return { text: next ? `${sum} ${next}` : sum };
}

/** `before` is absent as the game opens. */
export function utteranceFor(
  now: Position,
  before: Position | undefined,
  wording: Wording,
): Utterance | undefined {
  const { view } = now;
  if (turnedCards(view).length > 0) return before && afterFlip(now, wording);
  const isKnown = before && (before.view.turn === view.turn || matchedSum(before, wording));
  const text = !isKnown && turnLine(view, view.turn, wording);
  return text ? { text } : undefined;
}
