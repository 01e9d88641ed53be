import { label } from '../engine/rules.js';
import type { Round } from '../games/round.js';
import { gameTitle, instructions, meaningLine, tallyLines } from '../messages/game.js';
import type { ScreenOf } from '../navigation/screens.js';
import { readCoordinates } from '../parsing/coordinates.js';
import { isComputersTurn, isWaiting } from '../store/board-state.js';
import type { GameState } from '../store/game-store.js';
import { aroundSuspension } from '../system/job-control.js';
import { quoted, safeLine } from '../text/safe-text.js';
import { helpLines, obeyCommand, presenterFor } from './commands.js';
import { answerTo, type Plain } from './plain.js';

function introduce(plain: Plain, { round, isFirst }: ScreenOf<'game'>): void {
  const { nav, dialogue } = plain;
  const wording = nav.wording();
  const { t } = wording;
  const game = round.store.getState();
  const { rules } = game.view;
  const title = t.plain.title(gameTitle(rules, wording, round.status.getState().daily));
  const rule = instructions(rules, game.inPlay.kind.matching, false, wording);
  const help = isFirst ? helpLines(plain, game) : undefined;
  dialogue.say(...presenterFor(plain).introduction(title, rule, help));
  dialogue.say(...tallyLines(rules, round.status.getState().tally, wording));
  if (game.stage === 'layout') {
    dialogue.say(
      `${t.plain.debug} ${t.seed(safeLine(round.seed ?? ''))}`,
      ...presenterFor(plain).opening(game),
    );
  }
  dialogue.keep();
}

async function showNewWords(plain: Plain, round: Round): Promise<void> {
  const { nav, dialogue } = plain;
  const wording = nav.wording();
  dialogue.say(
    wording.t.newWords(round.newPairs.length),
    ...round.newPairs.map((pair) => meaningLine(pair, wording)),
  );
  const screens = nav.screens();
  while (nav.host.isAttended && nav.screens() === screens) {
    const text = await answerTo(plain, wording.t.plain.pressEnter);
    if (!text || !(await obeyCommand(plain, round, text))) break;
  }
  dialogue.wipe();
}

/** Plays a game until it is over or has been left. */
export async function playRound(plain: Plain, screen: ScreenOf<'game'>): Promise<void> {
  const { round } = screen;
  const { nav, dialogue, live } = plain;
  const wording = nav.wording();
  const screens = nav.screens();
  const { t } = wording;
  const presenter = presenterFor(plain);
  const game = (): GameState => round.store.getState();
  const isHere = (): boolean => nav.screens() === screens;
  /** A row typed alone, while its column is asked for. */
  let knownRow: number | undefined;
  let onViewChange: (() => void) | undefined;

  function ask(): void {
    const { view } = game();
    const say = (question: string): void =>
      dialogue.ask(nav.host.debug ? `DEBUG ${question}` : question);
    if (view.phase.kind === 'revealing') {
      if (view.rules.reveal === 'key') say(t.plain.pressEnter);
    } else if (!isComputersTurn(view)) {
      say(
        knownRow === undefined
          ? presenter.question(game())
          : t.plain.whichColumn(label(view.rules, knownRow)),
      );
    }
  }

  async function pick(text: string): Promise<void> {
    const typed = readCoordinates(game().view.rules, text, wording, knownRow);
    if (typed.kind === 'error') {
      const hasNoNumber = /^\D+$/.test(text.normalize('NFKC'));
      const notACard = `${t.plain.notACard(quoted(text))} ${t.plain.commands}`;
      return dialogue.aside(hasNoNumber ? notACard : typed.message);
    }
    knownRow = typed.kind === 'row' ? typed.row : undefined;
    if (typed.kind === 'row') return;
    await game().flip(typed.place);
    const { refusal } = game();
    if (refusal) dialogue.aside(t.refusals[refusal]);
  }

  async function obey(text: string): Promise<void> {
    if (await obeyCommand(plain, round, text)) return;
    const wasRevealing = game().view.phase.kind === 'revealing';
    if (!game().noteKey(text === '' ? 'other' : 'digit')) {
      if (game().refusal === 'too-soon') dialogue.aside(t.refusals['too-soon']);
    } else if (wasRevealing && text === '') game().endReveal();
    else await pick(text);
  }

  function show(): void {
    plain.showNotices();
    dialogue.say(...presenter.update(game()));
    dialogue.insist();
    onViewChange?.();
  }

  introduce(plain, screen);
  if (game().stage === 'new-words') await showNewWords(plain, round);
  if (!isHere()) return;
  game().begin();
  dialogue.say(...presenter.opening(game()));

  const unsubscribe = round.store.subscribe((state, previous) => {
    if (state.view === previous.view || state.stage !== previous.stage) return;
    dialogue.wipe();
    show();
  });
  // After Ctrl-Z the shell prints too, and the cards could no longer be found to wipe them.
  const jobControl = aroundSuspension(
    () => {
      game().setVisible(false);
      dialogue.wipe();
      return nav.host.autosave.pending();
    },
    () => {
      game().setVisible(true);
      if (live) show();
    },
  );
  game().setVisible(true);
  try {
    let hadToWait = false;
    while (game().view.phase.kind !== 'over' && isHere()) {
      const { view } = game();
      if (!live && (view.phase.kind === 'revealing' || isComputersTurn(view))) {
        await game().advance();
        continue;
      }
      if (hadToWait && !isWaiting(view)) await dialogue.dropHalfTyped();
      hadToWait = isWaiting(view);
      ask();
      const viewChange = new Promise<void>((resolve) => {
        onViewChange = resolve;
      });
      const reply = await dialogue.listen(viewChange);
      if (reply.kind === 'ended') nav.quit();
      if (reply.kind === 'text') await obey(reply.text);
    }
  } finally {
    unsubscribe();
    jobControl.release();
  }
}
