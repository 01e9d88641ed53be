import { label, readCoordinates } from '../engine/coordinates.js';
import { gameTitle, instructions, refusals } from '../messages/game.js';
import { isComputersTurn, isWaiting } from '../store/board-state.js';
import type { GameState } from '../store/game-store.js';
import type { Host, Round } from '../store/host.js';
import { aroundSuspension } from '../system/job-control.js';
import type { Dialogue } from './dialogue.js';
import type { Presenter } from './presenter.js';

export interface PlainContext {
  readonly host: Host;
  readonly dialogue: Dialogue;
  readonly presenter: Presenter;
  /** Reveals are timed and then wiped. Otherwise nothing waits. */
  readonly live: boolean;
  readonly stop: AbortSignal;
  /** Prints the notices that have come up, at a moment when they will not be wiped. */
  readonly showNotices: () => void;
}

export function isHelpRequest(text: string): boolean {
  return ['?', 'h', 'help'].includes(text);
}

export function helpLines(presenter: Presenter, table: GameState): string[] {
  return [instructions(table.view.rules, true), ...presenter.howToPlay(table)];
}

function introduce({ dialogue, presenter }: PlainContext, { store, isFirst, daily }: Round): void {
  const table = store.getState();
  const { rules } = table.view;
  dialogue.say(`Memory: ${gameTitle(rules, daily)}.`);
  dialogue.say(...(isFirst ? helpLines(presenter, table) : [instructions(rules, false)]));
  if (table.debug === 'layout') {
    dialogue.say('DEBUG: this game is not saved. Here is its layout.', ...presenter.opening(table));
  }
  table.endLayout();
  dialogue.keep();
  dialogue.say(...presenter.opening(store.getState()));
}

/** Plays one game. Gives false where the player quit before its end. */
export async function playRound(context: PlainContext, round: Round): Promise<boolean> {
  const { host, dialogue, presenter, live, stop } = context;
  const table = (): GameState => round.store.getState();
  /** A row typed alone, as it was numbered, while its column is asked for. */
  let pendingRow: number | undefined;
  let onViewChange: (() => void) | undefined;

  function ask(): void {
    const { view, debug } = table();
    const prefix = debug === 'off' ? '' : 'DEBUG ';
    if (view.phase.kind === 'revealing') {
      if (view.rules.reveal === 'key') dialogue.ask(`${prefix}Press Enter to go on.`);
    } else if (!isComputersTurn(view)) {
      dialogue.ask(
        prefix +
          (pendingRow === undefined
            ? presenter.question(table())
            : `Row ${pendingRow}, which column?`),
      );
    }
  }

  function pick(text: string): void {
    const { rules } = table().view;
    const isColumn = pendingRow !== undefined && /^[^\s,]+$/.test(text);
    const typed = readCoordinates(rules, isColumn ? `${pendingRow} ${text}` : text);
    if (typed.kind === 'error') {
      if (!isColumn) pendingRow = undefined;
      return dialogue.say(typed.message);
    }
    pendingRow = typed.kind === 'row' ? label(rules, typed.row) : undefined;
    if (typed.kind === 'row') return;
    table().flip(typed.place);
    const { refusal } = table();
    if (refusal) dialogue.say(refusals[refusal]);
  }

  function obey(text: string): void {
    const { view } = table();
    // A line typed during another's turn is dropped, so that it cannot spend the next one.
    if (isWaiting(view) || (view.phase.kind === 'revealing' && text === ''))
      return table().endReveal();
    const answer = isHelpRequest(text)
      ? helpLines(presenter, table())
      : presenter.answer(text, table());
    if (answer) dialogue.aside(...answer);
    else pick(text);
  }

  function show(): void {
    context.showNotices();
    dialogue.say(...presenter.update(table()));
    onViewChange?.();
  }

  introduce(context, round);
  const unsubscribe = round.store.subscribe((state, previous) => {
    if (state.view === previous.view) return;
    dialogue.wipe();
    show();
  });
  // After Ctrl-Z the shell prints too, and the cards could no longer be found to wipe them.
  const jobControl = aroundSuspension(
    () => {
      table().setVisible(false);
      dialogue.wipe();
    },
    () => {
      table().setVisible(true);
      if (live) show();
    },
  );
  table().setVisible(true);
  try {
    let hadToWait = false;
    while (table().view.phase.kind !== 'over' && !stop.aborted) {
      const { view } = table();
      if (!live && (view.phase.kind === 'revealing' || isComputersTurn(view))) {
        await host.pendingSave();
        table().advance();
        continue;
      }
      if (hadToWait && !isWaiting(view)) await dialogue.dropHalfTyped();
      hadToWait = isWaiting(view);
      ask();
      const heard = await dialogue.listen(new Promise((resolve) => (onViewChange = resolve)));
      if (heard.kind === 'quit') break;
      await host.pendingSave();
      if (heard.kind === 'text') obey(heard.text);
    }
  } finally {
    unsubscribe();
    jobControl.release();
  }
  return table().view.phase.kind === 'over';
}
