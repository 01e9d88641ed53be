import { accepted, lostLines, readList } from '../decks/choice.js';
import type { ReadingOptions } from '../decks/file/reading.js';
import { deckName, playerNames } from '../messages/game.js';
import type { Wording } from '../messages/wording.js';
import type { Preview } from '../navigation/screens.js';
import { chooseList } from '../navigation/start.js';
import { isProblem } from '../problem.js';
import { excerpt, quoted, safeLine } from '../text/safe-text.js';
import {
  type MenuContent,
  type MenuInputs,
  type MenuItem,
  optionsOf,
  setting,
  yesOrNo,
} from './items.js';

/** What a person should know of a reading before they accept it. */
export function previewWarnings({ list, failed }: Preview, { t }: Wording): string[] {
  if (failed) return [t.lists.noPairs];
  return [...new Set(list.reading.doubts.map(({ kind }) => t.lists.doubts[kind]))];
}

export function previewCount({ list: { reading } }: Preview, { t }: Wording): string {
  return t.lists.pairCount(reading.pairs.length, lostLines(reading));
}

export function previewMenu(preview: Preview, { nav, wording, t }: MenuInputs): MenuContent {
  const { list, failed, use } = preview;
  const { reading } = list;
  const asked = failed ?? list.choice;

  /** A choice that gives no pairs is kept, so that the arrows can go on past it. */
  async function reread(changes: ReadingOptions): Promise<void> {
    const choice = { ...asked, ...changes, seen: undefined };
    const next = await readList(choice, list.bytes).then(
      (read): Preview => ({ ...preview, list: read, failed: undefined }),
      (error: unknown): Preview => {
        if (!isProblem(error)) throw error;
        return { ...preview, failed: choice };
      },
    );
    const screen = nav.screen();
    if (screen?.kind === 'menu') nav.replace({ ...screen, menu: next });
  }

  const [front = 1, back = front] = reading.columns;
  const column = (
    label: string,
    current: number | 'last',
    other: number | 'last',
    columnsWith: (one: string, two: string) => string,
  ): MenuItem => {
    const numbers = reading.textColumns.map(({ number }) => number);
    const options = optionsOf<number | 'last'>(
      numbers.length > 2 || current === 'last' ? [...numbers, 'last'] : numbers,
      current,
      (number) => {
        const found = reading.textColumns.find((known) => known.number === number);
        return found
          ? { label: t.lists.column(found.number, excerpt(found.name ?? found.example)) }
          : { label: t.lists.lastColumn };
      },
      // With two columns, taking the other side's swaps them.
      (number) =>
        reread({
          columns: columnsWith(
            `${number}`,
            `${number === other && numbers.length === 2 ? current : other}`,
          ),
        }),
    );
    return setting(label, options);
  };

  /** Each of these makes another table of the file, in which the old columns mean nothing. */
  const source = (
    key: 'separator' | 'sheet' | 'encoding',
    values: readonly string[],
    inUse: string | null,
  ): MenuItem[] => {
    const names: Readonly<Record<string, string>> = key === 'separator' ? t.lists.separators : {};
    const options = optionsOf(
      values,
      failed?.[key] ?? inUse,
      (value) => ({
        label: Object.hasOwn(names, value ?? '')
          ? (names[value ?? ''] ?? '')
          : quotedIfSigns(value ?? ''),
      }),
      (value) =>
        reread({
          [key]: value ?? undefined,
          ...(key !== 'encoding' && { columns: undefined, header: undefined }),
        }),
    );
    return values.length > 0 ? [setting(t.lists[key], options)] : [];
  };

  const hasHeader = failed?.header ?? reading.header !== null;
  const items = [
    {
      label: use === 'setup' ? t.lists.use : t.menu.play,
      value: use === 'setup' ? undefined : playerNames(use.rules.seats, wording),
      choose: () => (failed ? undefined : chooseList(nav, accepted(list), use)),
    },
    column(t.lists.front, front, back, (one, two) => `${one},${two}`),
    column(t.lists.back, back, front, (one, two) => `${two},${one}`),
    setting(
      t.lists.header,
      yesOrNo(hasHeader, t, (header) => reread({ header, columns: reading.columns.join() })),
    ),
    ...source('separator', reading.preview.separators, reading.separator ?? 'none'),
    ...source('sheet', reading.preview.sheets, reading.sheet),
    ...source('encoding', reading.preview.encodings, reading.encoding),
  ];
  return { title: deckName(list.choice.deck, wording), items };
}

function quotedIfSigns(text: string): string {
  return /[\p{L}\d]/u.test(text) ? safeLine(text) : quoted(text);
}
