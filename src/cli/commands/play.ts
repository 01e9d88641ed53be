import { rememberedChoice } from '../../decks/choice.js';
import { sizeFitting } from '../../decks/deck.js';
import { chooseDisplay, type DisplayFlags } from '../display.js';
import {
  checkDaily,
  deckChoiceFrom,
  describesGame,
  type GameFlags,
  rulesFrom,
} from '../game-flags.js';
import { hostFor, runSession } from '../session.js';

export async function play(flags: GameFlags & DisplayFlags): Promise<void> {
  if (flags.daily) checkDaily(flags);
  const choice = deckChoiceFrom(flags);
  const display = chooseDisplay(flags);
  const host = hostFor(display, flags.debug);
  if (display.kind === 'full-screen' && !describesGame(flags))
    return runSession(host, display, 'menu');
  const asked = rulesFrom(flags);
  if (flags.daily) return runSession(host, display, { round: host.startDaily(asked) });

  const deck = await host.openDeck(choice);
  const rules = { ...asked, size: flags.size ?? sizeFitting(deck, asked.size) };
  const round = host.start({ rules, deck, seed: flags.seed });
  host.remember({ rules, deck: rememberedChoice(choice) });
  return runSession(host, display, { round });
}
