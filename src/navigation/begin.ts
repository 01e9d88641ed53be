import { requireFit } from '../decks/deck.js';
import { fitted, type Plan } from '../games/deal.js';
import type { Round } from '../games/round.js';
import { dontKnow } from '../learning/questions.js';
import { deckName, faultLine, sizeName } from '../messages/game.js';
import type { PassedOver } from '../pictures/read-pictures.js';
import { Problem } from '../problem.js';
import type { NextStep } from '../stats/advance.js';
import type { Navigation } from './navigation.js';
import { gameScreen } from './screens.js';

/** Milliseconds of waiting after which progress is shown. */
const noticeableWait = 400;
/** `memory deck` names the rest. */
const mostFilesNamed = 4;

function tellOfPassedOver(nav: Navigation, passed: readonly PassedOver[]): void {
  const { t } = nav.wording();
  const { tell } = nav.host.notices;
  for (const { file, fault } of passed.slice(0, mostFilesNamed)) tell(faultLine(file, fault, t));
  if (passed.length > mostFilesNamed) tell(t.files.andMore(passed.length - mostFilesNamed));
}

async function prepared(nav: Navigation, plan: Plan): Promise<Plan | undefined> {
  const { clock } = nav.host;
  const { t } = nav.wording();
  const began = clock.monotonic();
  const passed: PassedOver[] = [];
  try {
    const ready = await nav.host.prepare(plan, {
      signal: nav.quitting,
      onPassedOver: (one) => passed.push(one),
      onProgress(done, total) {
        if (clock.monotonic() - began > noticeableWait) {
          nav.setProgress(t.files.reading(done, total));
        }
      },
    });
    if (ready || nav.quitting.aborted) return ready;
    const first = passed.shift();
    const why = first ? ` ${faultLine(first.file, first.fault, t)}` : '';
    throw new Problem('file', t.files.noneUsable(plan.deck.name) + why);
  } finally {
    nav.setProgress(undefined);
    tellOfPassedOver(nav, passed);
  }
}

export function tellIfSmaller(nav: Navigation, asked: Plan, { rules: { size } }: Plan): void {
  if (size === asked.rules.size) return;
  const wording = nav.wording();
  const name = deckName(asked.deck.name, wording);
  nav.host.notices.tell(wording.t.lists.fillsUpTo(name, sizeName(size, wording)));
}

/** Deals a game once its deck is ready, and puts it on the screen. */
export async function dealNow(nav: Navigation, plan: Plan): Promise<void> {
  const ready = await prepared(nav, plan);
  if (!ready) return;
  tellIfSmaller(nav, plan, ready);
  nav.reset(gameScreen(nav.host.start(ready)));
}

/** Goes to the game, by way of a check where one is due. */
export async function beginGame(nav: Navigation, plan: Plan): Promise<void> {
  const questions = nav.host.questionsBefore(plan);
  if (questions.length === 0) return dealNow(nav, plan);
  // A list that is too short is refused now, and not after eight questions.
  requireFit(plan.deck, fitted(plan).rules.size);
  const check = { plan, questions, beganAt: nav.host.clock.now() };
  nav.push({ kind: 'check', check, answers: [], isCorrecting: false, index: dontKnow });
}

export function playAgain(nav: Navigation, round: Round, step?: NextStep): Promise<void> {
  return beginGame(nav, round.nextPlan(step));
}
