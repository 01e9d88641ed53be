import { builtInDeck, builtInDecks } from '../../decks/built-in.js';
import { isNamed } from '../../engine/seats.js';
import { asRemembered, readAsBefore } from '../../lists/remembered-lists.js';
import { type DeckChoice, readList, type WordList } from '../../lists/word-list.js';
import type { Navigation } from '../../navigation/navigation.js';
import { gameScreen, mainMenuScreen } from '../../navigation/screens.js';
import { playList, startGame } from '../../navigation/start.js';
import { Problem } from '../../problem.js';
import { isFolder, meansFile, readFileOrPipe } from '../../system/read-file.js';
import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import type { DisplayFlags } from '../display.js';
import {
  checkDaily,
  choiceFor,
  deckChoiceFrom,
  describesGame,
  type GameFlags,
  readingFlagIn,
  rulesFrom,
} from '../game-flags.js';
import { openSession, runSession, type Session, withProgressShown } from '../session.js';

async function openDeckFile(nav: Navigation, choice: DeckChoice): Promise<WordList> {
  if (!meansFile(choice.deck)) {
    const names = listed(builtInDecks.map(({ name }) => name));
    throw new Problem(
      'usage',
      `There is no deck or file called ${quoted(choice.deck)}. The built-in decks are ${names}.`,
    );
  }
  const bytes = readFileOrPipe(choice.deck);
  // A program gets the same reading every time, whatever a person once chose.
  return nav.isAttended && !readingFlagIn(choice)
    ? readAsBefore(nav, choice.deck, bytes)
    : readList(choiceFor(nav.host.home, choice, bytes), bytes);
}

async function openFirstScreen({ nav, display }: Session, flags: GameFlags): Promise<void> {
  const choice = deckChoiceFrom(flags);
  if (display.hasMenu && !describesGame(flags)) {
    return nav.reset(mainMenuScreen(nav.host));
  }
  const rules = rulesFrom(flags);
  if (flags.daily) return nav.reset(gameScreen(await nav.host.startDaily(rules)));
  const start = {
    rules,
    seed: flags.seed,
    isSizeFixed: flags.size !== undefined,
    isRemembered: describesGame(flags),
  };
  if (builtInDeck(choice.deck)) return startGame(nav, start, choice);
  const own = { ...choice, deck: asRemembered(nav, choice.deck) };
  if (isFolder(own.deck)) return startGame(nav, start, own);
  return playList(nav, await openDeckFile(nav, own), start);
}

export async function playCommand(flags: GameFlags & DisplayFlags): Promise<void> {
  if (flags.daily) checkDaily(flags);
  const session = await openSession(flags);
  const { nav } = session;
  const [only, another] = flags.players ?? [];
  if (only?.name.includes(' ') && isNamed(only) && !another) {
    nav.host.notices.tell(
      `${quoted(only.name)} is one player. For several, use commas and quotes: --players "Ann,Ben"`,
    );
  }
  await withProgressShown(session, () => openFirstScreen(session, flags));
  await runSession(session);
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
  const session = await openSession(flags);
  const { nav } = session;
  const wanted = id ?? nav.host.history.latestUnfinished()?.id;
  if (wanted === undefined) throw new Problem('file', 'There is no unfinished game to resume.');
  nav.reset(gameScreen(await nav.host.resume(wanted)));
  await runSession(session);
}
