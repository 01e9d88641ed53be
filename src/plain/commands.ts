import { at } from '../arrays.js';
import { personKey } from '../engine/seats.js';
import type { View } from '../engine/view.js';
import { readStats } from '../games/read-stats.js';
import type { Round } from '../games/round.js';
import { instructions, scoreLine, tallyLines } from '../messages/game.js';
import { peopleIn, statsSections } from '../messages/stats.js';
import { goToMenu } from '../navigation/navigation.js';
import { commandNamed } from '../parsing/commands.js';
import { readCoordinates } from '../parsing/coordinates.js';
import type { Stats } from '../stats/stats.js';
import type { GameState } from '../store/game-store.js';
import { createGridPresenter } from './grid.js';
import { createNarrator, readRow, whatIsLeft, whoseTurn } from './narrator.js';
import { type Plain, type Presenter, saySections, usualWidth } from './plain.js';

export function presenterFor({ nav, width }: Plain): Presenter {
  const wording = nav.wording();
  return wording.lettering === 'spoken'
    ? createNarrator(wording, nav.host)
    : createGridPresenter(wording, width);
}

export function helpLines(plain: Plain, game: GameState): string[] {
  const wording = plain.nav.wording();
  return [
    instructions(game.view.rules, game.inPlay.kind.matching, true, wording),
    ...presenterFor(plain).howToPlay(game),
  ];
}

export function sayStats(plain: Plain, stats: Stats, person: number): void {
  const wording = plain.nav.wording();
  const people = peopleIn(stats).slice(person, person + 1);
  saySections(plain, statsSections(people, stats.daily, wording, plain.width() ?? usualWidth));
}

/** Those of the person whose turn it is, or else of whoever played last. */
async function sayOwnStats(plain: Plain, { rules, turn }: View): Promise<void> {
  await plain.nav.host.autosave.pending();
  const stats = await readStats(plain.nav.host);
  const key = personKey(at(rules.seats, turn).name);
  const person = peopleIn(stats).findIndex(({ seat }) => personKey(seat.name) === key);
  sayStats(plain, stats, Math.max(0, person));
}

function layoutLines(plain: Plain, { store }: Round): string[] {
  store.getState().showLayout();
  const lines = presenterFor(plain).opening(store.getState());
  store.getState().begin();
  return lines;
}

function answer(plain: Plain, round: Round, text: string): string[] | undefined {
  const { nav, dialogue } = plain;
  const wording = nav.wording();
  const game = round.store.getState();
  const { view } = game;
  const [word = '', ...rest] = text.split(/\s+/);
  switch (commandNamed(word, wording)) {
    case 'help':
      return [...helpLines(plain, game), ...presenterFor(plain).moreHelp];
    case 'repeat':
      return dialogue.lastMessage();
    case 'score': {
      const wins = tallyLines(view.rules, round.status.getState().tally, wording);
      return [[scoreLine(view, wording), ...whoseTurn(view, wording), ...wins].join(' ')];
    }
    case 'left':
      return whatIsLeft(view, wording);
    case 'time':
      return [wording.t.result.time(wording.phrases.time(game.secondsNow()))];
    case 'layout':
      return nav.host.debug && view.phase.kind !== 'over' ? layoutLines(plain, round) : undefined;
    case 'row': {
      if (rest.length === 0) return [wording.t.spoken.whichRow];
      const typed = readCoordinates(view.rules, text, wording);
      if (typed.kind === 'place') return undefined;
      return [typed.kind === 'row' ? readRow(game, typed.row, wording) : typed.message];
    }
    default:
      return undefined;
  }
}

/** Obeys a line that is a command and not a card, and gives whether it was one. */
export async function obeyCommand(plain: Plain, round: Round, text: string): Promise<boolean> {
  const { nav, dialogue } = plain;
  const command = commandNamed(text, nav.wording());
  if (command === 'quit') nav.quit();
  else if (command === 'menu' && nav.host.isAttended && !nav.host.debug) await goToMenu(nav);
  else if (command === 'stats') await sayOwnStats(plain, round.store.getState().view);
  else {
    const lines = answer(plain, round, text);
    if (!lines) return false;
    dialogue.aside(...lines);
  }
  return true;
}
