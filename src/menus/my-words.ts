import { limits } from '../config.js';
import { takeNote } from '../games/words.js';
import type { Mark, Note } from '../learning/notes.js';
import { workOf } from '../learning/today.js';
import type { Word } from '../learning/words.js';
import { labelName, meaningLine, seatName } from '../messages/game.js';
import { countsLine } from '../messages/lists.js';
import { toned } from '../messages/sections.js';
import type { Navigation } from '../navigation/navigation.js';
import { menuScreen, type MyWords, type Screen } from '../navigation/screens.js';
import { looseText } from '../text/letters.js';
import { safeText } from '../text/safe-text.js';
import { type MenuContent, type MenuInputs, type MenuItem, optionsOf } from './items.js';

/** Left puts a word aside, and Right marks it as known. */
const marksInOrder = ['aside', 'none', 'known'] as const;

/** It opens on the first word, below the entry that starts afresh. */
export function myWordsScreen(menu: MyWords): Screen {
  return menuScreen(menu, menu.query === '' ? 1 : 0);
}

export function findWords(nav: Navigation, menu: MyWords, query: string): void {
  nav.replace(myWordsScreen({ ...menu, query: safeText(query).slice(0, limits.faceLength) }));
}

/** Notes one thing of each of these words, and shows them as they then stand. */
function noteOf(
  nav: Navigation,
  menu: MyWords,
  isMeant: (word: Word) => boolean,
  says: Note['says'],
): void {
  const words = menu.words.map((word) =>
    isMeant(word) ? takeNote(nav.host, menu, word, says) : word,
  );
  const screen = nav.screen();
  if (screen?.kind === 'menu') nav.replace({ ...screen, menu: { ...menu, words } });
}

function afreshEntry(menu: MyWords, { nav, wording, t }: MenuInputs): MenuItem {
  const about = t.myWords.aboutAfresh(seatName({ name: menu.person }, wording));
  const hasBegun = ({ notes, earlierAnswers }: Word): boolean =>
    notes.length + earlierAnswers.length > 0;
  function startAfresh(): void {
    nav.back();
    noteOf(nav, menu, hasBegun, 'afresh');
  }
  return {
    label: t.myWords.afresh,
    question: about,
    others: [
      { label: t.myWords.keep, choose: () => nav.back() },
      { label: t.myWords.startAfresh, choose: startAfresh },
    ],
  };
}

export function myWordsMenu(menu: MyWords, inputs: MenuInputs): MenuContent {
  const { nav, settings, wording, t } = inputs;
  const { person, list, words, query } = menu;
  const due = new Set(
    workOf(words, settings.ask, nav.host.clock.now()).due.map(({ word }) => word),
  );
  const wanted = looseText(query);
  const found = words.filter(
    ({ pair }) => !wanted || pair.some(({ text }) => looseText(text).includes(wanted)),
  );

  const entries = found.map((word): MenuItem => {
    const standing = t.myWords.standings[word.mark === 'known' ? 'marked' : word.standing];
    return {
      label: meaningLine(word.pair, wording),
      value: due.has(word) ? t.myWords.due(standing) : standing,
      keepsValue: true,
      // Made only for the rows that are looked at, since a list may have very many.
      get options() {
        const label = (mark: Mark): { label: string } => ({ label: t.myWords.marks[mark] });
        return optionsOf(marksInOrder, word.mark, label, (mark) =>
          noteOf(nav, menu, (other) => other === word, mark),
        );
      },
    };
  });
  const showAll = { label: t.myWords.showAll, choose: () => findWords(nav, menu, '') };
  const counts = countsLine({ words, unlisted: 0 }, wording);
  return {
    title: t.stats.listOf(seatName({ name: person }, wording), labelName(list, wording)),
    lines:
      query === ''
        ? [counts, toned('muted', t.myWords.howToFind)]
        : [counts, toned('bright', t.myWords.found(query, found.length))],
    items: query === '' ? [afreshEntry(menu, inputs), ...entries] : [...entries, showAll],
  };
}
