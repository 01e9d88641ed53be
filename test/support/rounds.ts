import type { Rules } from '../../src/engine/rules.js';
import { faceDownPlaces, turnedCards, type View } from '../../src/engine/view.js';
import { dailyPlan } from '../../src/games/daily-deal.js';
import type { Host } from '../../src/games/host.js';
import { openDeck } from '../../src/games/open-deck.js';
import { type Plan, seededDeal } from '../../src/games/plan.js';
import { resumePlan } from '../../src/games/resume.js';
import { resultIn, type Round } from '../../src/games/round.js';
import { createNavigation, type Navigation } from '../../src/navigation/navigation.js';
import type { ScreenOf } from '../../src/navigation/screens.js';
import { dealAndPlay, startGame } from '../../src/navigation/start.js';
import { english } from './games.js';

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

/** Counts a game's steps, and throws where it takes more than any game of a test's could. */
export function stepCounter(most = 2000) {
  let steps = 0;
  return () => {
    if (++steps > most) throw new Error(`The game is not over after ${most} steps`);
  };
}

/** Clears the board with a perfect memory. */
export async function finish(round: Round) {
  const game = round.store.getState;
  const seen = new Map<number, number>();
  await flip(round);
  const step = stepCounter();
  while (game().view.phase.kind !== 'over') {
    step();
    const place = bestCard(game().view, seen);
    await game().flip(place);
    seen.set(place, turnedCards(game().view).at(-1)!.pair);
    await game().advance();
  }
  return resultIn(round.status.getState());
}

async function roundAfter(host: Host, act: (nav: Navigation) => Promise<void>) {
  const nav = createNavigation(host, english);
  await act(nav);
  return (nav.screen() as ScreenOf<'game'>).round;
}

/** Deals a game, with no check before it. */
export function start(host: Host, { seed, ...plan }: Plan & { seed?: string }) {
  return roundAfter(host, (nav) => dealAndPlay(nav, { deal: seededDeal(seed), ...plan }));
}

export function resume(host: Host, id: string) {
  return roundAfter(host, async (nav) => startGame(nav, await resumePlan(host, id)));
}

export function startDaily(host: Host, rules: Rules) {
  return roundAfter(host, async (nav) => startGame(nav, await dailyPlan(host, rules)));
}

/** As the menu does it. */
export async function playDeck(nav: Navigation, plan: Omit<Plan, 'deck'>, deck: string) {
  await startGame(nav, { ...plan, deck: await openDeck(nav.host, deck) });
}

export async function resumeOn(nav: Navigation, id: string) {
  await startGame(nav, await resumePlan(nav.host, id));
}
