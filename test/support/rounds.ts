import { faceDownPlaces, turnedCards, type View } from '../../src/engine/view.js';
import { resultIn, type Round } from '../../src/games/round.js';

/** Turns these cards, and ends their reveal. */
export async function flip({ store }: Round, ...places: number[]) {
  store.getState().setVisible(true);
  store.getState().begin();
  for (const place of places) await store.getState().flip(place);
  await store.getState().advance();
}

/** The card that a perfect memory turns next. `seen` gives the pair in each place that was shown. */
export function bestCard(view: View, seen: ReadonlyMap<number, number>) {
  const down = faceDownPlaces(view);
  const twinOf = (pair?: number, other?: number) =>
    down.find((place) => place !== other && seen.has(place) && seen.get(place) === pair);
  const [first] = turnedCards(view);
  const known = first
    ? twinOf(first.pair)
    : down.find((place) => twinOf(seen.get(place), place) !== undefined);
  return known ?? down.find((place) => !seen.has(place)) ?? down[0]!;
}

/** Clears the board with a perfect memory. */
export async function finish(round: Round) {
  const game = round.store.getState;
  const seen = new Map<number, number>();
  await flip(round);
  while (game().view.phase.kind !== 'over') {
    const place = bestCard(game().view, seen);
    await game().flip(place);
    seen.set(place, turnedCards(game().view).at(-1)!.pair);
    await game().advance();
  }
  return resultIn(round.status.getState());
}
