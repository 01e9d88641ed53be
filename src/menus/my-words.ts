import { pairKey } from '../decks/deck.js';
import { textsOf } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import { personKey } from '../engine/seats.js';
import { learnersOf } from '../games/progress.js';
import type { Mark } from '../learning/notes.js';
import { standingOf } from '../learning/standing.js';
import type { WordList } from '../lists/word-list.js';
import { deckName, meaningLine, seatName } from '../messages/game.js';
import type { Navigation } from '../navigation/navigation.js';
import { menuScreen, type MyWords } from '../navigation/screens.js';
import { type MenuContent, type MenuInputs, optionsOf, setting } from './items.js';

export function openMyWords(nav: Navigation, { name, contents }: WordList, person: string): void {
  const learner = learnersOf(nav.host).get(personKey(person));
  nav.push(menuScreen({ name: 'words', person, list: name, pairs: contents, learner }));
}

function markWord(nav: Navigation, menu: MyWords, pair: Pair, says: Mark): void {
  const { person, list } = menu;
  const { notes, clock } = nav.host;
  notes.add({ person, list, pair: textsOf(pair), time: clock.now(), says });
  const screen = nav.screen();
  if (screen?.kind !== 'menu') return;
  nav.replace({
    ...screen,
    menu: { ...menu, learner: learnersOf(nav.host).get(personKey(person)) },
  });
}

/** Left puts a word aside, and Right marks it as known. */
const marksInOrder = ['aside', 'none', 'known'] as const;

export function myWordsMenu(menu: MyWords, { nav, wording, t }: MenuInputs): MenuContent {
  const { person, list, pairs, learner } = menu;
  const items = pairs.map((pair) => {
    const key = pairKey(pair);
    const options = optionsOf(
      marksInOrder,
      learner?.answers.words.get(key)?.mark ?? 'none',
      (mark) => ({ label: t.myWords.marks[mark] }),
      (mark) => markWord(nav, menu, pair, mark),
    );
    const standing = standingOf(learner, key);
    const rest = { value: t.myWords.standings[standing], keepsValue: true, about: t.myWords.about };
    return setting(meaningLine(pair, wording), options, rest);
  });
  return {
    title: t.stats.listOf(seatName({ name: person }, wording), deckName(list, wording)),
    items,
  };
}
