import type { Mode } from '../config.js';
import { kindOf } from '../decks/built-in.js';
import type { DeckKind } from '../decks/kinds.js';
import { type Card, type Face, faceOf, type Pair, pairsOf } from '../engine/deal.js';
import type { Game } from '../engine/game.js';
import type { PlaceIndex } from '../engine/size.js';
import { goesAgain, pilesOf, type Place, turnedCards, type View } from '../engine/view.js';
import type { GameRecord } from '../saves/record.js';
import { hintFor, knowledgeOf } from '../strategy/knowledge.js';

/** What decides how a face is written and spoken. */
export interface CardStyle {
  readonly kind: DeckKind;
  readonly mode: Mode;
}

/** What a front end may know of the deck: enough to size and colour cards, and no places. */
export interface FacesInPlay extends CardStyle {
  readonly faces: readonly Face[];
  /** For a word list with two sides: what each card means, by the number of its pair. */
  readonly meanings: readonly Pair[] | undefined;
}

/** What a screen shows of a game, live or replayed. */
export interface BoardState {
  readonly view: View;
  readonly inPlay: FacesInPlay;
  /** By seat: one card of each pair won. */
  readonly piles: readonly (readonly Card[])[];
  /** Whoever is playing has earned another try, and has not begun it. */
  readonly goesAgain: boolean;
  readonly cursor: PlaceIndex | undefined;
  readonly seconds: number;
  readonly isAnimated: boolean;
  /** In tenths of a second, during a timed reveal. */
  readonly countdown: { readonly left: number; readonly of: number } | undefined;
  /** The cards that the game points to. */
  readonly hint: readonly PlaceIndex[];
  /** While cards turn over: how they lay before, and the frame reached. */
  readonly turning: { readonly from: readonly Place[]; readonly frame: number } | undefined;
}

export function facesInPlay({ start: { cards, rules }, deck }: GameRecord): FacesInPlay {
  const kind = kindOf(deck, cards);
  return {
    kind,
    mode: rules.mode,
    faces: cards.map(faceOf).sort((a, b) => (a.text < b.text ? -1 : 1)),
    meanings: kind.matching === 'words' ? pairsOf(cards) : undefined,
  };
}

/** After a miss on a word list: the pairs that the two cards belong to. */
export function missedMeanings({ view, inPlay }: Pick<BoardState, 'view' | 'inPlay'>): Pair[] {
  if (view.phase.kind !== 'revealing' || view.phase.matched) return [];
  return turnedCards(view)
    .map(({ pair }) => inPlay.meanings?.[pair])
    .filter((pair) => pair !== undefined);
}

/** After a match in a deck for school: the pair, which states a fact. */
export function matchedFact({
  view,
  inPlay,
}: Pick<BoardState, 'view' | 'inPlay'>): Pair | undefined {
  const { isOwn, matching } = inPlay.kind;
  const isMatch = view.phase.kind === 'revealing' && view.phase.matched;
  if (!isMatch || isOwn || matching === 'twins') return undefined;
  const [front, back] = turnedCards(view).sort((a, b) => a.side - b.side);
  return front && back && [front, back];
}

/** The cards showing end one player's turn, and another's comes next. */
export function isHandingOver(view: View): boolean {
  return view.phase.kind === 'revealing' && view.nextTurn !== view.turn;
}

export function isComputersTurn(view: View): boolean {
  return view.phase.kind !== 'over' && view.rules.seats[view.turn]?.bot !== undefined;
}

/** Nobody at the keyboard may turn a card just now. */
export function isWaiting(view: View): boolean {
  return isHandingOver(view) || isComputersTurn(view);
}

/** What a screen shows of a game in this position, apart from the cursor and the time. */
export function positionShown(
  game: Game,
): Pick<BoardState, 'view' | 'piles' | 'hint' | 'goesAgain'> {
  const knowledge = knowledgeOf(game);
  return {
    view: knowledge.view,
    piles: pilesOf(game),
    hint: hintFor(knowledge),
    goesAgain: goesAgain(game),
  };
}
