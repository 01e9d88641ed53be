import type { Size } from '../../engine/size.js';
import { chooseNextAvatar } from '../../games/avatars.js';
import type { Act } from '../../navigation/navigation.js';
import type { ScreenOf } from '../../navigation/screens.js';
import { setSound } from '../../navigation/sound.js';
import { isTypedInFull, readCoordinates } from '../../parsing/coordinates.js';
import { Problem } from '../../problem.js';
import type { GameState } from '../../store/game-store.js';
import { commandFor, type CommandIn } from '../bindings.js';
import { helpFor } from '../pages/Pages.js';
import type { Press } from '../parts/clicks.js';
import { scrollBy } from '../parts/Scrolling.js';
import { pressOnResult } from '../result/keys.js';
import type { Key } from '../terminal/key-decoder.js';
import type { Ui } from '../ui.js';
import { pauseGame } from './Pause.js';

const steps: Partial<Record<CommandIn<'game'>, Size>> = {
  left: { rows: 0, columns: -1 },
  right: { rows: 0, columns: 1 },
  up: { rows: -1, columns: 0 },
  down: { rows: 1, columns: 0 },
};
const rowAndColumn = /^ *\d+([ ,]+\d+)? *\s?$/;
const longestTyped = 12;

/** Which of a game's three screens is showing follows from the game alone. */
export function gamePart({ view, stage }: GameState): 'new-words' | 'board' | 'result' {
  if (view.phase.kind === 'over') return 'result';
  return stage === 'new-words' ? stage : 'board';
}

function submitTyped(ui: Ui, screen: ScreenOf<'game'>): ReturnType<Act> {
  const game = screen.round.store.getState();
  const typed = readCoordinates(game.view.rules, screen.typed, ui.nav.wording());
  ui.nav.replace({ ...screen, typed: typed.kind === 'row' ? `${screen.typed.trim()} ` : '' });
  if (typed.kind === 'error') throw new Problem('usage', typed.message);
  return typed.kind === 'place' ? game.flip(typed.place) : undefined;
}

/** A row and its column are taken or refused together, so that a wrong row leaves no column over. */
function type(ui: Ui, screen: ScreenOf<'game'>, { name, text = '' }: Key): ReturnType<Act> {
  const game = screen.round.store.getState();
  const added = text.normalize('NFKC');
  // Pasted prose is not meant for the board.
  if (name === 'paste' && !rowAndColumn.test(added)) return;
  if (screen.typed === '' && !game.noteKey('digit')) return;
  const typed = (screen.typed + added)
    .replace(/[\s,]+/g, ' ')
    .trimStart()
    .slice(0, longestTyped);
  const isDone = added.endsWith('\n') || isTypedInFull(game.view.rules, typed);
  const next = { ...screen, typed, hasTyped: true } as const;
  return isDone ? submitTyped(ui, next) : ui.nav.replace(next);
}

function pressOnBoard(ui: Ui, screen: ScreenOf<'game'>, press: Press): ReturnType<Act> {
  const game = screen.round.store.getState();
  const command = commandFor('game', press, ui.nav.wording().t);
  if (command === 'help') return ui.nav.push(helpFor(game, 'game'));
  if (command === 'pause') return pauseGame(ui, screen.round);
  if (press.name.startsWith('wheel')) return;
  if (game.stage === 'layout') return press.name === 'paste' ? undefined : game.begin();
  const step = command && steps[command];
  if (step) return game.moveCursor(step.rows, step.columns);
  switch (command) {
    case 'nextCard':
      return game.nextCard();
    case 'typePlace':
      return type(ui, screen, press);
    case 'flip': {
      const place = press.name === 'click' ? press.target?.card : game.cursor;
      return place === undefined ? game.endReveal() : game.flip(place);
    }
    default:
      if (command === 'layout' && ui.nav.host.debug) game.showLayout();
      else game.noteKey('other');
  }
}

function pressOnNewWords(ui: Ui, screen: ScreenOf<'game'>, press: Press): void {
  const command = commandFor('newWords', press, ui.nav.wording().t);
  if (command === 'pause') pauseGame(ui, screen.round);
  else if (command === 'begin' || (!command && press.name !== 'paste')) {
    screen.round.store.getState().begin();
  } else scrollBy(ui, screen, command);
}

export function pressInGame(ui: Ui, screen: ScreenOf<'game'>, press: Press): ReturnType<Act> {
  const game = screen.round.store.getState();
  const seat = press.target?.avatarOf;
  if (seat !== undefined) return chooseNextAvatar(ui.nav.host, game.view.rules.seats, seat);
  const part = gamePart(game);
  if (part === 'result') return pressOnResult(ui, screen, press);
  if (part === 'new-words') return pressOnNewWords(ui, screen, press);
  if (commandFor('game', press, ui.nav.wording().t) === 'sound') {
    return setSound(ui.nav, !ui.nav.store.getState().hasSound);
  }
  const cleared = { ...screen, typed: '', scroll: 0 };
  if (screen.typed === '' && screen.scroll === 0) return pressOnBoard(ui, screen, press);
  switch (screen.typed === '' ? undefined : commandFor('typing', press, ui.nav.wording().t)) {
    case 'type':
      return type(ui, screen, press);
    case 'submit':
      return submitTyped(ui, screen);
    case 'erase':
      return ui.nav.replace({ ...screen, typed: screen.typed.slice(0, -1) });
    case 'cancel':
      return ui.nav.replace(cleared);
    case undefined:
      ui.nav.replace(cleared);
      return pressOnBoard(ui, cleared, press);
  }
}
