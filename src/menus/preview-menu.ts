import { pairFrom } from '../decks/own-deck.js';
import type { Reading, Skipped } from '../lists/reader/reading.js';
import { isTypedList } from '../lists/typed-lists.js';
import {
  accepted,
  isInDoubt,
  lostLines,
  readingsOf,
  readList,
  tellingPairs,
} from '../lists/word-list.js';
import type { Messages } from '../messages/catalogues/en.js';
import { labelName, meaningLine, playerNames } from '../messages/game.js';
import { type Line, toned } from '../messages/sections.js';
import type { Wording } from '../messages/wording.js';
import { tellOfLostLines } from '../navigation/deck-notices.js';
import type { Preview } from '../navigation/screens.js';
import { isInMenu } from '../navigation/setups.js';
import { chooseDeck, showPreview } from './choose-deck.js';
import { type MenuContent, type MenuInputs, type MenuItem, opening } from './items.js';
import { learnerEntries } from './quiz-menu.js';
import { readingSettings } from './reading-settings.js';
import { typedListEntries } from './typed-list-menu.js';

const skippedShown = 4;
const pairsShown = 8;
const pairsOfAReading = 3;

/** The first lines that gave no pair. Titles and remarks come last, since nobody misses them. */
function skippedLine(reading: Reading, t: Messages): string {
  const lost = lostLines(reading);
  const isRemark = ({ kind }: Skipped): boolean => kind === 'not-a-card';
  return [...lost.filter((line) => !isRemark(line)), ...lost.filter(isRemark)]
    .slice(0, skippedShown)
    .map(({ line, kind }) => t.lists.skippedLine(line, t.lists.whySkipped[kind]))
    .join(' ');
}

/** How the list reads now. A listener is given fewer pairs. */
function pairLines({ list: { reading }, failed }: Preview, wording: Wording): Line[] {
  const { t, phrases } = wording;
  if (failed) return [toned('bright', t.lists.noPairs)];
  const pairs = reading.pairs.slice(0, phrases.either(pairsShown, pairsOfAReading));
  const skipped = skippedLine(reading, t);
  return [
    toned('muted', t.lists.pairCount(reading.pairs.length, lostLines(reading).length)),
    ...pairs.map((pair) => toned('good', meaningLine(pairFrom(pair), wording))),
    ...(skipped ? [toned('muted', skipped)] : []),
  ];
}

function readingEntries(preview: Preview, { nav, wording, t }: MenuInputs): MenuItem[] {
  const { list, plan, isOnTheWay } = preview;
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
        const taken = accepted(
          index === 0 ? list : await readList({ ...list.choice, ...options }, list.bytes),
        );
        if (!isOnTheWay) return showPreview(nav, taken, plan);
        tellOfLostLines(nav, taken);
        return chooseDeck(nav, { ...plan, deck: taken });
      },
    };
  });
}

export function previewMenu(preview: Preview, inputs: MenuInputs): MenuContent {
  const { nav, wording, t } = inputs;
  const { list, failed, plan, isAdjusting } = preview;
  const title = labelName(list, wording);
  const lines = pairLines(preview, wording);
  const adjust = opening(nav, { ...preview, isAdjusting: true });

  if (isAdjusting) {
    const done = {
      label: t.menu.done,
      choose: () => (failed ? undefined : showPreview(nav, accepted(list), plan)),
    };
    return { title, lines, items: [...readingSettings(preview, inputs), done] };
  }
  if (isInDoubt(list)) {
    const items = [
      ...readingEntries(preview, inputs),
      { label: t.lists.noneOfThese, choose: adjust },
    ];
    return { title, lines: [toned('bright', t.lists.whichLooksRight)], items };
  }
  const isForSetup = isInMenu(nav, 'setup');
  const play = {
    label: isForSetup ? t.lists.use : t.menu.play,
    value: isForSetup ? undefined : playerNames(plan.rules.seats, wording),
    choose: () => chooseDeck(nav, { ...plan, deck: accepted(list) }),
  };
  const isTyped = isTypedList(nav.host.home, list.choice.deck, list.bytes);
  const changes = isTyped
    ? typedListEntries(preview, inputs)
    : [{ label: t.lists.readAnotherWay, choose: adjust }];
  return {
    title,
    lines,
    items: [play, ...(isForSetup ? [] : learnerEntries(preview, inputs)), ...changes],
  };
}
