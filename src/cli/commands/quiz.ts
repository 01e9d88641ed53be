import type { AskedSide } from '../../config.js';
import type { ReadingOptions } from '../../decks/deck.js';
import type { Seat } from '../../engine/seats.js';
import { openDeck } from '../../games/open-deck.js';
import { readingOptionsIn } from '../../lists/remembered-lists.js';
import { isWordList } from '../../lists/word-list.js';
import { startQuiz } from '../../navigation/quiz.js';
import { Problem } from '../../problem.js';
import { setupOf } from '../../saves/settings.js';
import { quoted } from '../../text/safe-text.js';
import type { DisplayFlags } from '../display.js';
import { openNavigation, runUntilQuit } from '../run.js';

interface QuizFlags extends ReadingOptions, DisplayFlags {
  readonly players?: Seat[];
  readonly ask?: AskedSide;
  readonly all?: boolean;
}

export async function quizCommand(path: string, flags: QuizFlags): Promise<void> {
  const { players } = flags;
  if (players && (players.length > 1 || players[0]?.bot)) {
    throw new Problem('usage', 'A quiz is for one person. Give --players one name.');
  }
  const nav = await openNavigation(flags);
  const list = await openDeck(nav.host, path, readingOptionsIn(flags));
  if (!isWordList(list)) {
    throw new Problem('usage', `${quoted(path)} is not a word list, which a quiz needs.`);
  }
  const { rules } = setupOf(nav.host.settings.getState(), 'words');
  const plan = { rules: { ...rules, seats: players ?? rules.seats }, deck: list };
  const request = { kind: flags.all ? 'all' : 'today', ask: flags.ask } as const;
  await runUntilQuit(nav, flags, () => startQuiz(nav, list, plan, request));
}
