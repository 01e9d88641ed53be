import { readCoordinates } from '../../engine/coordinates.js';
import type { PlaceIndex } from '../../engine/size.js';
import { Problem } from '../../problem.js';
import { isWaiting } from '../../store/board-state.js';
import { commandFor, type CommandIn } from '../bindings.js';
import { layoutOf } from '../fit.js';
import { helpPage } from '../pages/help.js';
import { quitPage } from '../pages/quit.js';
import type { GameScreen } from '../screens.js';
import { placeUnder } from '../table/layout.js';
import type { Key } from '../terminal/key-decoder.js';
import type { Ui } from '../ui.js';
import type { TurnGuard } from './turn-guard.js';

const steps = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] } as const;
const longestTyped = 12;

const isStep = (command: string | undefined): command is keyof typeof steps =>
  command !== undefined && command in steps;

function flipOnceSaved(
  { host }: Ui,
  { round }: GameScreen,
  place: PlaceIndex,
): void | Promise<void> {
  const flip = (): void => round.store.getState().flip(place);
  const saving = host.pendingSave();
  return saving ? saving.then(flip) : flip();
}

function flipPointedAt(ui: Ui, screen: GameScreen, { at }: Key): void | Promise<void> {
  const table = screen.round.store.getState();
  const { phase, rules } = table.view;
  const layout = layoutOf(screen, ui.store.getState().window, ui.theme);
  const place = at ? layout && placeUnder(layout, rules.size, at) : table.cursor;
  // Pressing again on the card just turned means "go on", not "turn this one first".
  if (place === undefined || (phase.kind === 'revealing' && place === phase.second))
    return table.endReveal();
  return flipOnceSaved(ui, screen, place);
}

function pressWhileTyping(
  ui: Ui,
  screen: GameScreen,
  command: CommandIn<'typing'>,
  key: Key,
): void | Promise<void> {
  const setTyped = (typed: string): void =>
    ui.replace({ ...screen, typed: typed.slice(0, longestTyped) });
  if (command === 'type') return setTyped((screen.typed + (key.text ?? '')).replace(/[ ,]+/g, ' '));
  if (command === 'erase') return setTyped(screen.typed.slice(0, -1));
  setTyped('');
  if (command === 'cancel') return;
  const typed = readCoordinates(screen.round.store.getState().view.rules, screen.typed);
  if (typed.kind === 'error') throw new Problem('usage', typed.message);
  return typed.kind === 'row'
    ? setTyped(`${screen.typed.trim()} `)
    : flipOnceSaved(ui, screen, typed.place);
}

export function pressInGame(
  ui: Ui,
  screen: GameScreen,
  key: Key,
  guard: TurnGuard,
): void | Promise<void> {
  const table = screen.round.store.getState();
  const typingCommand = screen.typed === '' ? undefined : commandFor('typing', key);
  if (typingCommand) return pressWhileTyping(ui, screen, typingCommand, key);
  if (screen.typed !== '') ui.replace({ ...screen, typed: '' });

  const command = commandFor('game', key);
  if (command === 'help') return ui.push(helpPage(ui, table.view.rules, 'game'));
  if (command === 'quit') return ui.push(quitPage(ui));
  if (key.name.startsWith('wheel')) return;
  if (table.debug === 'layout') return table.endLayout();

  const kind = isStep(command) ? 'step' : command === 'type' ? 'digit' : 'other';
  const isHeldBack = guard.holdsBack(kind, isWaiting(table.view));
  if (isStep(command)) table.moveCursor(steps[command][0], steps[command][1]);
  if (command === 'flip' && !isHeldBack) return flipPointedAt(ui, screen, key);
  if (command === 'type' && !isHeldBack) ui.replace({ ...screen, typed: key.name });
  if (table.view.rules.reveal === 'key') table.endReveal();
  const wasDropped = isHeldBack && (command === 'flip' || command === 'type');
  if (wasDropped && table.view.phase.kind === 'choosing')
    throw new Problem('usage', 'Wait a moment.');
}
