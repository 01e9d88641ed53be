import type { ReadingOptions } from '../decks/deck.js';
import type { Reading, Skipped } from '../lists/reader/reading.js';
import { isTypedList } from '../lists/typed-lists.js';
import { accepted, lostLines, readList } from '../lists/word-list.js';
import type { Messages } from '../messages/catalogues/en.js';
import { deckName, playerNames } from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import type { Navigation } from '../navigation/navigation.js';
import type { Preview } from '../navigation/screens.js';
import { isInMenu } from '../navigation/setups.js';
import { isProblem } from '../problem.js';
import { excerpt, quoted, safeLine } from '../text/safe-text.js';
import { chooseDeck } from './choose-deck.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  optionsOf,
  setting,
  toggle,
} from './items.js';
import { learnerEntries } from './quiz-menu.js';
import { typedListEntries } from './typed-list-menu.js';

const skippedShown = 4;

/** What a person should know of a reading before they accept it. */
export function previewWarnings({ list, failed }: Preview, { t }: Wording): string[] {
  if (failed) return [t.lists.noPairs];
  return [...new Set(list.reading.doubts.map(({ kind }) => t.lists.doubts[kind]))];
}

export function previewCount({ list: { reading } }: Preview, { t }: Wording): string {
  return t.lists.pairCount(reading.pairs.length, lostLines(reading).length);
}

/** The first lines that gave no pair. Titles and remarks come last, since nobody misses them. */
export function previewSkipped({ list, failed }: Preview, { t }: Wording): string {
  const lost = failed ? [] : lostLines(list.reading);
  const isRemark = ({ kind }: Skipped): boolean => kind === 'not-a-card';
  return [...lost.filter((line) => !isRemark(line)), ...lost.filter(isRemark)]
    .slice(0, skippedShown)
    .map(({ line, kind }) => t.lists.skippedLine(line, t.lists.whySkipped[kind]))
    .join(' ');
}

type Reread = (changes: ReadingOptions) => Promise<void>;
type ColumnNumber = number | 'last';

/** A choice that gives no pairs is kept, so that the arrows can go on past it. */
async function rereadList(
  nav: Navigation,
  preview: Preview,
  changes: ReadingOptions,
): Promise<void> {
  const choice = { ...(preview.failed ?? preview.list.choice), ...changes, seen: undefined };
  let menu: Preview;
  try {
    menu = { ...preview, list: await readList(choice, preview.list.bytes), failed: undefined };
  } catch (error) {
    if (!isProblem(error)) throw error;
    menu = { ...preview, failed: choice };
  }
  const screen = nav.screen();
  if (screen?.kind === 'menu') nav.replace({ ...screen, menu });
}

function sideSetting(
  side: 'front' | 'back',
  reading: Reading,
  reread: Reread,
  t: Messages,
): MenuItem {
  const [front = 1, back = front] = reading.columns;
  const current = side === 'front' ? front : back;
  const other = side === 'front' ? back : front;
  const numbers = reading.textColumns.map(({ number }) => number);
  const offersLast = numbers.length > 2 || current === 'last';

  function describe(column: ColumnNumber): { label: string } {
    const found = reading.textColumns.find(({ number }) => number === column);
    if (!found) return { label: t.lists.lastColumn };
    return { label: t.lists.column(found.number, excerpt(found.name ?? found.example)) };
  }

  function choose(column: ColumnNumber): Promise<void> {
    const isSwap = column === other && numbers.length === 2;
    const opposite = isSwap ? current : other;
    const columns = side === 'front' ? [column, opposite] : [opposite, column];
    return reread({ columns: columns.join() });
  }

  const columns: ColumnNumber[] = offersLast ? [...numbers, 'last'] : numbers;
  return setting(t.lists[side], optionsOf(columns, current, describe, choose));
}

function valueLabel(key: SourceKey, value: string, t: Messages): string {
  const names = new Map<string, string>(
    Object.entries(key === 'separator' ? t.lists.separators : {}),
  );
  const isOnlySigns = !/[\p{L}\d]/u.test(value);
  return names.get(value) ?? (isOnlySigns ? quoted(value) : safeLine(value));
}

type SourceKey = 'separator' | 'sheet' | 'encoding';

function sourceSettings({ list, failed }: Preview, reread: Reread, t: Messages): MenuItem[] {
  const { preview, separator, sheet, encoding } = list.reading;
  const sources = [
    { key: 'separator', values: preview.separators, inUse: separator ?? 'none' },
    { key: 'sheet', values: preview.sheets, inUse: sheet ?? '' },
    { key: 'encoding', values: preview.encodings, inUse: encoding },
  ] as const;
  return sources
    .filter(({ values }) => values.length > 0)
    .map(({ key, values, inUse }) => {
      // Another separator or sheet makes another table, in which the old columns mean nothing.
      const forgotten = key === 'encoding' ? {} : { columns: undefined, header: undefined };
      const options = optionsOf(
        values,
        failed?.[key] ?? inUse,
        (value) => ({ label: valueLabel(key, value, t) }),
        (value) => reread({ [key]: value, ...forgotten }),
      );
      return setting(t.lists[key], options);
    });
}

function readingSettings(preview: Preview, { nav, t }: MenuInputs): MenuItem[] {
  const { reading } = preview.list;
  const reread: Reread = (changes) => rereadList(nav, preview, changes);
  const hasHeader = preview.failed?.header ?? reading.header !== null;
  const headers = toggle(t.lists.header, hasHeader, t, (header) =>
    reread({ header, columns: reading.columns.join() }),
  );
  return [
    sideSetting('front', reading, reread, t),
    sideSetting('back', reading, reread, t),
    headers,
    ...sourceSettings(preview, reread, t),
  ];
}

export function isTyped({ list }: Preview, { host }: Navigation): boolean {
  return isTypedList(host.home, list.choice.deck, list.bytes);
}

export function previewMenu(preview: Preview, inputs: MenuInputs): MenuContent {
  const { nav, wording, t } = inputs;
  const { list, failed, plan } = preview;
  const isForSetup = isInMenu(nav, 'setup');

  const play = {
    label: isForSetup ? t.lists.use : t.menu.play,
    value: isForSetup ? undefined : playerNames(plan.rules.seats, wording),
    choose: () => (failed ? undefined : chooseDeck(nav, { ...plan, deck: accepted(list) })),
  };
  const forLearner = isForSetup ? [] : learnerEntries(preview, inputs);
  const changes = isTyped(preview, nav) ? typedListEntries : readingSettings;
  const items = [play, ...forLearner, ...changes(preview, inputs)];
  return { title: deckName(list.choice.deck, wording), items };
}
