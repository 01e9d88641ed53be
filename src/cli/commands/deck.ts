import { at } from '../../arrays.js';
import { builtInDeck } from '../../decks/built-in.js';
import type { ReadingOptions } from '../../decks/deck.js';
import type { TextPair } from '../../decks/own-deck.js';
import { sizeHolding, sizeLabel } from '../../engine/size.js';
import type { Doubt, Reading } from '../../lists/reader/reading.js';
import { openList } from '../../lists/remembered-lists.js';
import { doubtLines, missingPictures, tellingPairs } from '../../lists/word-list.js';
import { type Section, sectionLines } from '../../messages/sections.js';
import { Problem } from '../../problem.js';
import { dataFolder } from '../../saves/folders.js';
import { isFolder, meansFile, readFileOrPipe } from '../../system/read-file.js';
import { counted } from '../../text/english.js';
import { excerpt, safeLine } from '../../text/safe-text.js';
import { padEnd, tabulate, widest } from '../../text/width.js';
import { print, printJson } from '../system.js';
import { reportFolder } from './folder.js';

const widestFront = 32;

function choices(
  { encoding, separator, sheet, header, columns }: Reading,
  largestBoard: string,
): string[] {
  const columnName = (column: number | 'last'): string => {
    const name = column !== 'last' && header?.names[column - 1];
    return name ? `${column} (${name})` : `${column}`;
  };
  const sourceRows =
    sheet === null
      ? [
          ['Encoding:', encoding],
          ['Separator:', separator?.replace(/^ .*|.* $/, '"$&"') ?? 'none (a bare list)'],
        ]
      : [['Sheet:', sheet]];
  const headerNames = header?.names.filter(Boolean).join(', ');
  const rows = [
    ...sourceRows,
    ['Header:', header ? `line ${header.line}: ${headerNames}` : 'none'],
    ['Columns:', [...new Set(columns)].map(columnName).join(' and ')],
    ['Boards:', `up to ${largestBoard}`],
  ];
  return tabulate(rows.map((row) => row.map(safeLine)));
}

function pairLines({ pairs }: Reading): string[] {
  const fronts = pairs.map(([front]) => safeLine(front));
  const width = Math.min(widestFront, widest(fronts));
  return pairs.map(([front, back]) => `  ${padEnd(safeLine(front), width)}  =  ${safeLine(back)}`);
}

const pairsForADoubt = 2;

/** What a doubt's flag would give. */
function examplesFor({ runnersUp }: Doubt, reading: Reading): TextPair[] {
  return tellingPairs(runnersUp[0]?.pairs ?? [], [reading], pairsForADoubt);
}

function report(reading: Reading, largestBoard: string, missing: readonly string[]): Section[] {
  const { pairs, skipped, doubts } = reading;
  return [
    { lines: choices(reading, largestBoard) },
    { heading: `${counted(pairs.length, 'pair')}:`, lines: pairLines(reading) },
    {
      heading: `${counted(skipped.length, 'line')} skipped:`,
      lines: skipped.map(({ line, reason }) => `  line ${line}: ${reason}`),
    },
    { lines: reading.notes },
    {
      heading: `${counted(doubts.length, 'doubt')}:`,
      lines: doubtLines(reading).flatMap((line, index) => [
        `  ${line}`,
        ...examplesFor(at(doubts, index), reading).map(
          (pair) => `      ${pair.map(excerpt).join('  =  ')}`,
        ),
      ]),
    },
    {
      heading: `${counted(missing.length, 'picture')} missing:`,
      lines: missing.map((path) => `  ${safeLine(path)}`),
    },
  ];
}

export async function deckCommand(
  path: string,
  flags: ReadingOptions & { json?: boolean },
): Promise<void> {
  if (builtInDeck(path) && !meansFile(path)) {
    throw new Problem(
      'usage',
      `${path} is built in, and has no file. Play it with --deck ${path}.`,
    );
  }
  if (isFolder(path)) return reportFolder(path, flags.json ?? false);
  const bytes = readFileOrPipe(path);
  // This command saves nothing, so it does without a home folder.
  const home = await dataFolder(process.env).catch(() => undefined);
  const list = await openList({ ...flags, deck: path }, bytes, home);
  const { reading, capacity } = list;
  const missing = missingPictures(list);
  const largestBoard = sizeLabel(sizeHolding(capacity));
  if (flags.json) {
    const { pairs, skipped, doubts, encoding, separator, sheet, header, columns } = reading;
    printJson({
      pairs,
      skipped: skipped.map(({ line, reason }) => ({ line, reason })),
      doubts: doubts.map((doubt) => ({
        message: doubt.message,
        flag: doubt.flag,
        pairs: examplesFor(doubt, reading),
      })),
      encoding,
      separator,
      sheet,
      header: header && { line: header.line, names: header.names },
      columns,
      textColumns: reading.textColumns.map(({ number, name, example }) => ({
        number,
        name,
        example,
      })),
      flags: reading.flags,
      notes: reading.notes,
      largestBoard,
      missingPictures: missing,
    });
  } else {
    const asFlags = { lines: flags.example ? [`The example amounts to: ${reading.flags}`] : [] };
    print(sectionLines([...report(reading, largestBoard, missing), asFlags]));
  }
}
