import { pairFrom } from '../decks/own-deck.js';
import { rememberDeck } from '../games/open-deck.js';
import type { NoSuchPair } from '../lists/reader/example.js';
import type { Reading } from '../lists/reader/reading.js';
import { accepted, wasAccepted } from '../lists/remembered-lists.js';
import { isTypedList } from '../lists/typed-lists.js';
import {
  lostLines,
  readingsOf,
  readList,
  tellingPairs,
  type WordList,
} from '../lists/word-list.js';
import type { Messages } from '../messages/catalogues/en.js';
import { labelName, meaningLine, playerNames } from '../messages/game.js';
import { type Line, toned } from '../messages/sections.js';
import type { Wording } from '../messages/wording.js';
import type { Navigation } from '../navigation/navigation.js';
import { showPreview } from '../navigation/preview.js';
import { startSeenQuiz } from '../navigation/quiz.js';
import type { Preview } from '../navigation/screens.js';
import { isInMenu } from '../navigation/setups.js';
import { startSeenGame } from '../navigation/start.js';
import { isProblem, Problem } from '../problem.js';
import { quoted } from '../text/safe-text.js';
import { chooseDeck } from './choose-deck.js';
import { asking, type MenuContent, type MenuInputs, type MenuItem } from './items.js';
import { learnerEntries, takeAlongEntries } from './quiz-menu.js';
import { typedListEntries } from './typed-list-menu.js';

const skippedShown = 4;
const pairsShown = 8;
const pairsOfAReading = 3;

/** The first lines that gave no pair. */
function skippedLine(reading: Reading, t: Messages): string {
  return lostLines(reading)
    .slice(0, skippedShown)
    .map(({ line, kind }) => t.lists.skippedLine(line, t.lists.whySkipped[kind]))
    .join(' ');
}

/** How the list reads now. A listener is given fewer pairs. */
function pairLines({ reading }: WordList, wording: Wording): Line[] {
  const { t, phrases } = wording;
  const pairs = reading.pairs.slice(0, phrases.either(pairsShown, pairsOfAReading));
  const skipped = skippedLine(reading, t);
  return [
    toned('muted', t.lists.pairCount(reading.pairs.length, lostLines(reading).length)),
    ...pairs.map((pair) => toned('good', meaningLine(pairFrom(pair), wording))),
    ...(skipped ? [toned('muted', skipped)] : []),
  ];
}

/** To what the preview came up before, or else to its own game. */
function goOn(nav: Navigation, { list, plan, onTheWayTo }: Preview): Promise<void> {
  if (!onTheWayTo) return chooseDeck(nav, { ...plan, deck: accepted(list) });
  if (onTheWayTo === 'game') return startSeenGame(nav, { ...plan, deck: list });
  return startSeenQuiz(nav, list, plan, onTheWayTo);
}

/** Shows the list as a person has chosen to read it, and remembers that. */
function showChosen(nav: Navigation, preview: Preview, chosen: WordList): void {
  const list = accepted(chosen);
  rememberDeck(nav.host, list);
  showPreview(nav, { ...preview, list });
}

export async function takeExample(
  nav: Navigation,
  preview: Preview,
  example: string,
): Promise<void> {
  if (example.trim() === '') return nav.back();
  const { t } = nav.wording();
  const { choice, bytes } = preview.list;
  try {
    showChosen(nav, preview, await readList({ deck: choice.deck, example }, bytes));
  } catch (error) {
    if (!isProblem(error)) throw error;
    const { absent } = error as Partial<NoSuchPair>;
    if (!absent) throw new Problem('usage', t.lists.aboutExample);
    const fault = absent.length > 0 ? t.lists.notFound(absent.map(quoted)) : t.lists.noSuchPair;
    throw new Problem('usage', `${fault} ${t.lists.saveInTwoColumns}`);
  }
}

function readingEntries(preview: Preview, { nav, wording, t }: MenuInputs): MenuItem[] {
  const { list, onTheWayTo } = preview;
  const readings = readingsOf(list.reading);
  return readings.map(({ options, pairs }, index) => {
    const telling = tellingPairs(pairs, readings.toSpliced(index, 1), pairsOfAReading).map(
      pairFrom,
    );
    const [first = '', ...more] = telling.map((pair) => meaningLine(pair, wording));
    const spoken = telling.slice(0, 2).map(([front, back]) => t.means(front.text, back.text));
    return {
      ...wording.phrases.either<Pick<MenuItem, 'label' | 'value' | 'more'>>(
        { label: first, more, value: t.pairs(pairs.length) },
        { label: t.lists.readingSpoken(pairs.length, spoken) },
      ),
      keepsValue: true,
      async choose() {
        const taken =
          index === 0 ? list : await readList({ ...list.choice, ...options }, list.bytes);
        return onTheWayTo
          ? goOn(nav, { ...preview, list: taken })
          : showChosen(nav, preview, taken);
      },
    };
  });
}

export function previewMenu(preview: Preview, inputs: MenuInputs): MenuContent {
  const { nav, wording, t } = inputs;
  const { list, plan, onTheWayTo } = preview;
  const title = labelName(list, wording);
  const lines = pairLines(list, wording);
  const askForExample = asking(nav, { name: 'example', preview });
  const anotherWay = { label: t.lists.readAnotherWay, choose: askForExample };

  if (list.reading.doubts.length > 0 && !wasAccepted(list)) {
    const items = [
      ...readingEntries(preview, inputs),
      { label: t.lists.noneOfThese, choose: askForExample },
    ];
    return { title, lines: [toned('bright', t.lists.whichLooksRight)], items };
  }
  if (onTheWayTo) {
    const looksRight = { label: t.lists.looksRight, choose: () => goOn(nav, preview) };
    return { title, lines, items: [looksRight, ...takeAlongEntries(preview, inputs), anotherWay] };
  }

  const isForSetup = isInMenu(nav, 'setup');
  const play = {
    label: isForSetup ? t.lists.use : t.menu.play,
    value: isForSetup ? undefined : playerNames(plan.rules.seats, wording),
    choose: () => goOn(nav, preview),
  };
  const isTyped = isTypedList(nav.host.home, list.choice.deck, list.bytes);
  const changes = isTyped ? typedListEntries(preview, inputs) : [anotherWay];
  return {
    title,
    lines,
    items: [play, ...(isForSetup ? [] : learnerEntries(preview, inputs)), ...changes],
  };
}
