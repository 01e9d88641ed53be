import type { ReadingOptions } from '../decks/deck.js';
import type { Reading } from '../lists/reader/reading.js';
import { readList } from '../lists/word-list.js';
import type { Messages } from '../messages/catalogues/en.js';
import type { Navigation } from '../navigation/navigation.js';
import type { Preview } from '../navigation/screens.js';
import { isProblem } from '../problem.js';
import { excerpt, quoted, safeLine } from '../text/safe-text.js';
import { type MenuInputs, type MenuItem, optionsOf, setting, toggle } from './items.js';

// For a list that none of the readings on offer gets right.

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
  const { choices, separator, sheet, encoding } = list.reading;
  const sources = [
    { key: 'separator', values: choices.separators, inUse: separator ?? 'none' },
    { key: 'sheet', values: choices.sheets, inUse: sheet ?? '' },
    { key: 'encoding', values: choices.encodings, inUse: encoding },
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

export function readingSettings(preview: Preview, { nav, t }: MenuInputs): MenuItem[] {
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
