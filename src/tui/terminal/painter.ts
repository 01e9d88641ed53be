import { range } from '../../arrays.js';
import type { WindowSize } from '../../system/window.js';
import { isSimple } from '../../text/letters.js';
import type { ScreenCell } from './cells.js';
import { createGraphics, type Graphics } from './graphics.js';
import { caretIn, type MarkedRow, markedRow, type Placement } from './marks.js';

/** Takes whole frames, and writes only the cells that differ from the last. */
interface Painter {
  paint(frame: string): void;
  /** Clears the screen and draws the last frame again. */
  repaint(): void;
}

/** Changed cells of one style, side by side. */
interface Run {
  readonly x: number;
  readonly y: number;
  readonly style: string;
  text: string;
  width: number;
  /** All terminals agree on how wide its text is. */
  readonly hasSureWidth: boolean;
}

const blank: ScreenCell = { text: ' ', style: '' };
/** Writing this many unchanged cells again is shorter than moving past them. */
const longestBridge = 3;
/** A change with more runs than this is no cursor move, and is written in reading order. */
const mostRunsToSort = 100;
const reset = '\x1b[m';
const clearScreen = '\x1b[H\x1b[J';
const clearRow = (y: number): string => `\x1b[${y + 1}H\x1b[K`;
const jumpTo = ({ x, y }: Pick<Run, 'x' | 'y'>): string => `\x1b[${y + 1};${x + 1}H`;
const leftAndDown = '\b\x1b[B';
const startsWithLetterOrMark = /^[\p{L}\p{M}]/u;

/** The columns that the character at `x` covers. */
function widthAt(cells: readonly ScreenCell[], x: number): number {
  let width = 1;
  while (cells[x + width]?.text === '') width++;
  return width;
}

function canExtend(run: Run, bridge: string, { text, style }: ScreenCell): boolean {
  return run.style === style && bridge.length <= longestBridge && isSimple(text);
}

function changedRuns(
  before: readonly ScreenCell[],
  after: readonly ScreenCell[],
  y: number,
  columns: number,
): Run[] {
  const runs: Run[] = [];
  const end = Math.min(columns, Math.max(before.length, after.length));
  // The run that the next changed cell may join, and the unchanged text since that run's end.
  let open: Run | undefined;
  let bridge = '';
  for (let x = 0; x < end; x++) {
    const old = before[x] ?? blank;
    const cell = after[x] ?? blank;
    const { text, style } = cell;
    if (text === '') continue;
    if (open && !canExtend(open, bridge, cell)) open = undefined;
    if (old.text === text && old.style === style && old.under === cell.under) {
      if (open) bridge += text;
      continue;
    }
    if (open) {
      open.text += bridge + text;
      open.width = x + 1 - open.x;
    } else {
      const run = { x, y, style, text, width: widthAt(after, x), hasSureWidth: isSimple(text) };
      runs.push(run);
      if (run.hasSureWidth) open = run;
    }
    bridge = '';
  }
  return runs;
}

const isCluster = ({ text }: ScreenCell): boolean => text.length > 1 && [...text].length > 1;
const isComplexLetter = (text: string): boolean =>
  !isSimple(text) && startsWithLetterOrMark.test(text);

function continuesWord(last: Run, next: Run): boolean {
  const isAdjacent = last.x + last.width === next.x;
  return (
    isAdjacent &&
    last.style === next.style &&
    isComplexLetter(last.text) &&
    isComplexLetter(next.text)
  );
}

/**
 * Terminals disagree on the width of a letter made of several code points, so a row that has one
 * is cleared and drawn whole, and each such word is written in one piece for the terminal to shape.
 */
function wholeRow(cells: readonly ScreenCell[], y: number, columns: number): Run[] {
  const runs: Run[] = [];
  for (const run of changedRuns([], cells, y, columns)) {
    const last = runs.at(-1);
    if (last && continuesWord(last, run)) {
      last.text += run.text;
      last.width += run.width;
    } else {
      runs.push(run);
    }
  }
  return runs;
}

/** Moves the cursor to a run's start, by a shorter way where the previous run left it close by. */
function moveTo({ x, y }: Run, previous: Run | undefined, columns: number): string {
  if (previous?.hasSureWidth && previous.x + previous.width < columns) {
    const back = previous.x + previous.width - x;
    if (y === previous.y && back === 0) return '';
    if (y === previous.y + 1 && back === 1) return leftAndDown;
  }
  return jumpTo({ x, y });
}

/** By style and then down each column, which makes a card's border cheap to redraw. */
function inCheapOrder(a: Run, b: Run): number {
  if (a.style !== b.style) return a.style < b.style ? -1 : 1;
  return a.x - b.x || a.y - b.y;
}

function encode(runs: readonly Run[], columns: number): string {
  let output = '';
  let previous: Run | undefined;
  for (const run of runs) {
    output += moveTo(run, previous, columns);
    if (run.style !== (previous?.style ?? '')) output += run.style ? `\x1b[0;${run.style}m` : reset;
    // Terminals disagree on the width of some characters. Clearing their cells first, and not
    // relying on where they leave the cursor, keeps the grid aligned whatever this one does.
    if (run.width > 1 && !run.hasSureWidth) {
      output += ' '.repeat(run.width) + moveTo(run, undefined, columns);
    }
    output += run.text;
    previous = run;
  }
  return previous?.style ? output + reset : output;
}

function touches({ x, y, width }: Run, area: Placement): boolean {
  const isInRows = y >= area.y && y < area.y + area.rows;
  return isInRows && x < area.x + area.columns && x + width > area.x;
}

const isSameCell = (one: ScreenCell, other: ScreenCell | undefined): boolean =>
  one.text === other?.text && one.style === other.style && one.under === other.under;

function isSameRow(one: readonly ScreenCell[], other: readonly ScreenCell[]): boolean {
  return (
    one === other ||
    (one.length === other.length && one.every((cell, x) => isSameCell(cell, other[x])))
  );
}

export function createPainter(
  write: (text: string) => void,
  window: () => WindowSize,
  graphics: Graphics = createGraphics(),
): Painter {
  let parsed: { line: string; row: MarkedRow }[] = [];
  let shown: (readonly ScreenCell[])[] = [];
  let latest = '';

  function latestRows(count: number): MarkedRow[] {
    const lines = latest.split('\n');
    parsed = range(count).map((y) => {
      const line = lines[y] ?? '';
      return parsed[y]?.line === line ? parsed[y] : { line, row: markedRow(line) };
    });
    return parsed.map(({ row }) => row);
  }

  function changes(): string {
    const { columns, rows } = window();
    const marked = latestRows(rows);
    const next = graphics.underlay(marked);
    const runs: Run[] = [];
    const clearedRows: Run[] = [];
    let redrawn = '';
    next.forEach((cells, y) => {
      const old = shown[y] ?? [];
      if (isSameRow(old, cells)) return;
      if (cells.some(isCluster) || old.some(isCluster)) {
        redrawn += clearRow(y) + encode(wholeRow(cells, y, columns), columns);
        clearedRows.push({ ...blank, x: 0, y, width: columns, hasSureWidth: true });
      } else {
        runs.push(...changedRuns(old, cells, y, columns));
      }
    });
    shown = next;
    if (runs.length <= mostRunsToSort) runs.sort(inCheapOrder);
    const isWritten = (area: Placement): boolean =>
      [...runs, ...clearedRows].some((run) => touches(run, area));
    const output = redrawn + encode(runs, columns) + graphics.overlay(isWritten);
    const caret = caretIn(marked);
    return output && caret ? output + jumpTo(caret) : output;
  }

  return {
    paint(frame) {
      latest = frame;
      const output = changes();
      if (output !== '') write(output);
    },
    repaint() {
      shown = [];
      write(graphics.clear() + clearScreen + changes());
    },
  };
}
