import { cellsOf, isSimple, type ScreenCell } from './cells.js';

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** Takes whole frames, and writes only the cells that differ from the last. */
export interface Painter {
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
}

const blank: ScreenCell = { text: ' ', style: '' };
/** Writing this many unchanged cells again is shorter than moving past them. */
const longestBridge = 3;

function changedRuns(before: ScreenCell[], after: ScreenCell[], y: number, columns: number): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  let bridge = '';
  for (let x = 0; x < Math.min(columns, Math.max(before.length, after.length)); x++) {
    const [old, { text, style }] = [before[x] ?? blank, after[x] ?? blank];
    if (text === '') continue;
    const isSame = old.text === text && old.style === style;
    if (isSame && !open) continue;
    const standsAlone = !isSimple(text);
    if (standsAlone || open?.style !== style || bridge.length > longestBridge)
      [open, bridge] = [undefined, ''];
    if (isSame) {
      if (open) bridge += text;
    } else if (open) {
      [open.text, open.width, bridge] = [open.text + bridge + text, x + 1 - open.x, ''];
    } else {
      let width = 1;
      while (after[x + width]?.text === '') width++;
      runs.push({ x, y, style, text, width });
      if (!standsAlone) open = runs.at(-1);
    }
  }
  return runs;
}

/** `after` is the run just written, where it is sure how far that moved the cursor. */
function moveTo({ x, y }: Run, after: Run | undefined, columns: number): string {
  const anywhere = `\x1b[${y + 1};${x + 1}H`;
  if (!after || after.x + after.width >= columns) return anywhere;
  const back = after.x + after.width - x;
  if (y === after.y && back === 0) return '';
  return y === after.y + 1 && back === 1 ? '\b\x1b[B' : anywhere;
}

function encode(runs: Run[], columns: number): string {
  // By style and then down each column, which makes a card's border cheap to redraw.
  runs.sort((a, b) => (a.style === b.style ? a.x - b.x || a.y - b.y : a.style < b.style ? -1 : 1));
  let [output, style] = ['', ''];
  let previous: Run | undefined;
  for (const run of runs) {
    output += moveTo(run, previous, columns);
    if (run.style !== style) output += `\x1b[0;${run.style}m`;
    // Terminals disagree on the width of some characters. Clearing their cells first, and not
    // relying on where they leave the cursor, keeps the grid aligned whatever this one does.
    const isSure = isSimple(run.text);
    if (!isSure && run.width > 1) output += ' '.repeat(run.width) + moveTo(run, undefined, columns);
    output += run.text;
    [style, previous] = [run.style, isSure ? run : undefined];
  }
  return style === '' ? output : `${output}\x1b[m`;
}

export function createPainter(write: (text: string) => void, window: () => WindowSize): Painter {
  let shown: { line: string; cells: ScreenCell[] }[] = [];
  let latest = '';

  function changes(): string {
    const { columns, rows } = window();
    const lines = latest.split('\n');
    const runs: Run[] = [];
    for (let y = 0; y < rows; y++) {
      const [line, old] = [lines[y] ?? '', shown[y]];
      if (old?.line === line) continue;
      const cells = cellsOf(line);
      runs.push(...changedRuns(old?.cells ?? [], cells, y, columns));
      shown[y] = { line, cells };
    }
    return encode(runs, columns);
  }

  return {
    paint(frame) {
      latest = frame;
      const output = changes();
      if (output !== '') write(output);
    },
    repaint() {
      shown = [];
      write(`\x1b[H\x1b[J${changes()}`);
    },
  };
}
