import { rememberedChoice } from '../../decks/choice.js';
import { isNamed } from '../../engine/seats.js';
import { openDeckTelling, sizeFitting } from '../../store/decks.js';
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

  const deck = await openDeckTelling(choice, host.notices);
  const rules = { ...asked, size: flags.size ?? sizeFitting(deck, asked.size, host.notices) };
  const round = host.start({ rules, deck, seed: flags.seed });
  if (describesGame(flags) && !host.debug) {
    // A game without names does not make the menu forget those that it has.
    const { seats: known } = host.preferences.get().rules;
    const seats = known.some(isNamed) && !rules.seats.some(isNamed) ? known : rules.seats;
    host.preferences.change({ rules: { ...rules, seats }, deck: rememberedChoice(choice) });
  }
  return runSession(host, display, { round });
}
