import { at } from '../arrays.js';
import type { Outcome } from '../engine/outcome.js';
import { isSolo, type Rules } from '../engine/rules.js';
import type { SeatIndex } from '../engine/seats.js';
import { sizeLabel } from '../engine/size.js';
import type { View } from '../engine/view.js';
import type { TurnRefusal } from '../store/board-state.js';
import type { Round } from '../store/host.js';
import { counted, listed, tries } from '../text/english.js';

export function nameOf({ rules }: View, seat: SeatIndex): string {
  return at(rules.seats, seat).name;
}

const dailyTitles = { counts: 'daily', repeat: 'daily (not counted)' } as const;

export function gameTitle({ mode, size }: Rules, daily?: Round['daily']): string {
  return `${daily ? dailyTitles[daily] : mode} ${sizeLabel(size)}`;
}

export function playerNames({ seats }: Rules): string {
  return seats.map(({ name }) => name).join(', ');
}

export const soloAim = 'Find every pair in as few tries as you can.';

export function turnRule(goAgain: boolean): string {
  return goAgain ? 'A match earns another try.' : 'The turn passes after every try.';
}

export function instructions(rules: Rules, inFull: boolean): string {
  if (isSolo(rules)) {
    return inFull ? `Turn two cards: if they differ, they turn back. ${soloAim}` : soloAim;
  }
  const rule = turnRule(rules.goAgain);
  return inFull ? `Turn two cards: a match wins the pair. ${rule} Most pairs wins.` : rule;
}

export const refusals: Readonly<Record<TurnRefusal, string>> = {
  'off-board': 'That place is off the board.',
  'already-turned': 'That card is already turned.',
  'already-matched': 'That card is already matched.',
  'two-cards-showing': 'Two cards are already showing.',
  'nothing-to-conceal': 'No cards are showing.',
  'game-over': 'The game is over.',
  'not-your-turn': 'Wait for your turn.',
};

/** What came of the two cards now showing. */
export function tryVerdict(view: View): string {
  if (view.phase.kind !== 'revealing' || !view.phase.matched) return 'No match.';
  return isSolo(view.rules) ? 'Match!' : `Match! ${nameOf(view, view.turn)} wins the pair.`;
}

export function outcomeLine(outcome: Outcome, names: readonly string[]): string {
  if (outcome.kind === 'cleared') return `Cleared in ${tries(outcome.tries)}.`;
  const pairs = counted(outcome.pairs, 'pair');
  if (outcome.kind === 'win') return `${at(names, outcome.seat)} wins with ${pairs}.`;
  return `Draw: ${listed(outcome.seats.map((seat) => at(names, seat)))} have ${pairs} each.`;
}

export function pairsLeft(view: View): string {
  return `${counted(view.pairsLeft, 'pair')} left`;
}

export function scoreLine(view: View): string {
  const progress = `${tries(view.tries)}, ${pairsLeft(view)}.`;
  if (isSolo(view.rules)) return progress;
  const scores = view.scores.map((score, seat) => `${nameOf(view, seat)} has ${score}`);
  return `${scores.join(', ')}. ${progress}`;
}
