import { takeNote, wordsFor } from '../games/words.js';
import type { Mark } from '../learning/notes.js';
import { workOf } from '../learning/today.js';
import type { Word } from '../learning/words.js';
import { labelName, meaningLine, seatName } from '../messages/game.js';
import { dueLine } from '../messages/lists.js';
import type { Navigation } from '../navigation/navigation.js';
import type { MyWords } from '../navigation/screens.js';
import { sentence } from '../text/safe-text.js';
import { type MenuContent, type MenuInputs, type MenuItem, optionsOf } from './items.js';

function markWord(nav: Navigation, menu: MyWords, word: Word, says: Mark): void {
  takeNote(nav.host, menu, word, says);
  // The menu is drawn again only when its screen changes.
  const screen = nav.screen();
  if (screen) nav.replace({ ...screen });
}

/** Left puts a word aside, and Right marks it as known. */
const marksInOrder = ['aside', 'none', 'known'] as const;

export function myWordsMenu(menu: MyWords, { nav, settings, wording, t }: MenuInputs): MenuContent {
  const { person, list } = menu;
  const now = nav.host.clock.now();
  const words = wordsFor(nav.host, person, list);
  const due = new Set(workOf(words, settings.ask, now).due.map(({ word }) => word));
  const about = `${sentence(dueLine(words, settings.ask, now, wording))} ${t.myWords.about}`;
  const items = words.map((word): MenuItem => {
    const standing = t.myWords.standings[word.mark === 'known' ? 'marked' : word.standing];
    return {
      label: meaningLine(word.pair, wording),
      value: due.has(word) ? t.myWords.due(standing) : standing,
      keepsValue: true,
      about,
      // Made only for the rows that are looked at, since a list may have very many.
      get options() {
        const label = (mark: Mark): { label: string } => ({ label: t.myWords.marks[mark] });
        return optionsOf(marksInOrder, word.mark, label, (mark) => markWord(nav, menu, word, mark));
      },
    };
  });
  return {
    title: t.stats.listOf(seatName({ name: person }, wording), labelName(list, wording)),
    items,
  };
}
