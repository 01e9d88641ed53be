import { builtInDeck } from '../../decks/built-in.js';
import { doubtLines, listDeck, plainNotes, readList } from '../../decks/choice.js';
import type { Reading, ReadingOptions } from '../../decks/file/reading.js';
import { sizeHolding, sizeLabel } from '../../engine/size.js';
import { sectionLines } from '../../messages/sections.js';
import { Problem } from '../../problem.js';
import { meansFile, readFileOrPipe } from '../../system/read-file.js';
import { counted } from '../../text/english.js';
import { safeLine } from '../../text/safe-text.js';
import { padEnd, tabulate, widest } from '../../text/width.js';
import { print, printJson } from '../system.js';

const widestFront = 32;

function choices(
  { encoding, separator, sheet, header, columns }: Reading,
  largestBoard: string,
): string[] {
  const columnName = (column: number | 'last'): string => {
    const name = column !== 'last' && header?.names[column - 1];
    return name ? `${column} (${name})` : `${column}`;
  };
  const rows = [
    ...(sheet === null
      ? [
          ['Encoding:', encoding],
          ['Separator:', separator ?? 'none (a bare list)'],
        ]
      : [['Sheet:', sheet]]),
    [
      'Header:',
      header ? `line ${header.line}: ${header.names.filter(Boolean).join(', ')}` : 'none',
    ],
    ['Columns:', [...new Set(columns)].map(columnName).join(' and ')],
    ['Boards:', `up to ${largestBoard}`],
  ];
  return tabulate(rows.map((row) => row.map(safeLine)));
}

export async function deck(
  path: string,
  flags: ReadingOptions & { json?: boolean },
): Promise<void> {
  if (builtInDeck(path) && !meansFile(path)) {
    throw new Problem(
      'usage',
      `${path} is built in, and has no file. Play it with --deck ${path}.`,
    );
  }
  const list = await readList({ ...flags, deck: path }, readFileOrPipe(path));
  const { reading } = list;
  const largestBoard = sizeLabel(sizeHolding(listDeck(list).capacity));
  const doubts = reading.doubts.map(({ message, flag }) => ({ message, flag }));
  if (flags.json) return printJson({ ...reading, doubts, preview: undefined, largestBoard });
  const width = Math.min(widestFront, widest(reading.pairs.map(([front]) => safeLine(front))));
  print(
    sectionLines([
      { lines: choices(reading, largestBoard) },
      {
        heading: `${counted(reading.pairs.length, 'pair')}:`,
        lines: reading.pairs.map(
          ([front, back]) => `  ${padEnd(safeLine(front), width)}  =  ${safeLine(back)}`,
        ),
      },
      {
        heading: `${counted(reading.skipped.length, 'line')} skipped:`,
        lines: reading.skipped.map(({ line, reason }) => `  line ${line}: ${reason}`),
      },
      { lines: plainNotes(reading) },
      {
        heading: `${counted(doubts.length, 'doubt')}:`,
        lines: doubtLines(reading).map((line) => `  ${line}`),
      },
    ]),
  );
}
