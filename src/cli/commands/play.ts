import { existsSync } from 'node:fs';
import { presets } from '../../config.js';
import { builtInDeck } from '../../decks/built-in.js';
import { isNamed } from '../../engine/seats.js';
import { dailyPlan } from '../../games/daily-deal.js';
import type { Host } from '../../games/host.js';
import { openDeck } from '../../games/open-deck.js';
import { type Plan, seededDeal } from '../../games/plan.js';
import { resumePlan } from '../../games/resume.js';
import { firstOptionIn, readingOptionsIn } from '../../lists/remembered-lists.js';
import { mainMenuScreen } from '../../navigation/screens.js';
import { startGame } from '../../navigation/start.js';
import { Problem } from '../../problem.js';
import { quoted } from '../../text/safe-text.js';
import { chooseDisplay, type DisplayFlags } from '../display.js';
import { checkDaily, describesGame, type GameFlags, rulesFrom } from '../game-flags.js';
import { openNavigation, runUntilQuit } from '../run.js';

async function planFrom(host: Host, flags: GameFlags): Promise<Plan> {
  const rules = rulesFrom(flags);
  const reading = readingOptionsIn(flags);
  const deck = await openDeck(host, flags.deck ?? presets[rules.mode].deck, reading);
  const stray = deck.source !== 'file' && firstOptionIn(reading);
  if (stray) throw new Problem('usage', `--${stray} is for a deck file. Add --deck FILE.`);
  if (flags.daily) return dailyPlan(host, rules);
  return {
    rules,
    deck,
    deal: seededDeal(flags.seed),
    isSizeFixed: flags.size !== undefined,
    isRemembered: describesGame(flags),
  };
}

export async function playCommand(flags: GameFlags & DisplayFlags): Promise<void> {
  if (flags.daily) checkDaily(flags);
  const nav = await openNavigation(flags);
  const [only, another] = flags.players ?? [];
  if (only?.name.includes(' ') && isNamed(only) && !another) {
    nav.host.notices.tell(nav.wording().t.typing.onePlayer(quoted(only.name)));
  }
  if (flags.deck && builtInDeck(flags.deck) && existsSync(flags.deck)) {
    nav.host.notices.tell(nav.wording().t.typing.builtInFirst(flags.deck));
  }
  if (chooseDisplay(flags).hasMenu && !describesGame(flags)) {
    return runUntilQuit(nav, flags, () => nav.reset(mainMenuScreen(nav.host)));
  }
  const plan = await planFrom(nav.host, flags);
  await runUntilQuit(nav, flags, () => startGame(nav, plan));
}

export async function resumeCommand(
  id: string | undefined,
  flags: DisplayFlags & { debug?: boolean },
): Promise<void> {
  if (flags.debug) {
    throw new Problem(
      'usage',
      '--debug cannot go with resume: it would show the cards of a game that counts.',
    );
  }
  const nav = await openNavigation(flags);
  const wanted = id ?? nav.host.history.latestUnfinished()?.id;
  if (wanted === undefined) throw new Problem('file', 'There is no unfinished game to resume.');
  const plan = await resumePlan(nav.host, wanted);
  await runUntilQuit(nav, flags, () => startGame(nav, plan));
}
