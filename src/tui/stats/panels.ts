import { at, chunks, clamp, range, sum } from '../../arrays.js';
import { type Line, type Section, spansOf, tableLines } from '../../messages/sections.js';
import { gameRow, personSections } from '../../messages/stats.js';
import type { Wording } from '../../messages/wording.js';
import type { DailyProgress } from '../../stats/daily.js';
import type { Person } from '../../stats/stats.js';
import type { WindowSize } from '../../system/window.js';
import { tabulate, widest, wrap } from '../../text/width.js';
import type {} from '../terminal/cells.js';

/** A heading and its lines, none longer than the panel is wide. */
export interface Panel {
  readonly heading: string;
  readonly lines: readonly Line[];
}

/** Columns of panels, which all fit in the window at once. */
export type Page = readonly (readonly Panel[])[];

/** The top border, which holds the heading, and the bottom one. */
const edgeRows = 2;
/** The border and a space, on each side. */
const edgeColumns = 4;
/** The title, the line that says there is more, and the footer. */
const fixedRows = 3;
const panelWidths = { least: 39, most: 60 };
const mostColumns = 3;

function columnCount({ columns }: WindowSize): number {
  return clamp(Math.floor(columns / panelWidths.least), 1, mostColumns);
}

export function panelWidth(window: WindowSize): number {
  return Math.min(Math.floor(window.columns / columnCount(window)), panelWidths.most);
}

function wrapped(line: Line, width: number): Line[] {
  const [only, another] = spansOf(line);
  if (!only || another) return [line];
  return wrap(only.text, width).map((text) => [{ ...only, text }]);
}

/** The games' players are left out, as the page is one person's. */
function recentSection({ recent }: Person, wording: Wording, width: number): Section {
  const rows = recent.map((game) => gameRow(game, wording).slice(1));
  const withoutDates = rows.map((row) => row.slice(0, -1));
  const hasRoom = widest(tabulate(rows)) <= width;
  return {
    heading: wording.t.stats.recent,
    lines: tableLines(hasRoom ? rows : withoutDates, wording, width),
  };
}

/** One that is taller than the window goes on in another panel. */
function panelsOf(
  sections: readonly Section[],
  wording: Wording,
  width: number,
  rows: number,
): Panel[] {
  return sections.flatMap(({ heading = wording.t.stats.games, lines }) => {
    const fitted = lines.flatMap((line) => wrapped(line, width));
    return chunks(fitted, rows - edgeRows).map((part) => ({ heading, lines: part }));
  });
}

const heightOf = (column: readonly Panel[]): number =>
  sum(column.map(({ lines }) => lines.length + edgeRows));

/** Each panel goes into the shortest column, or onto a new page where it would be cut there. */
export function statsPages(
  person: Person,
  daily: DailyProgress,
  wording: Wording,
  window: WindowSize,
): Page[] {
  const width = panelWidth(window) - edgeColumns;
  const rows = window.rows - fixedRows;
  const sections = [
    ...personSections(person, daily, wording, width),
    recentSection(person, wording, width),
  ];
  const newPage = (): Panel[][] => range(columnCount(window)).map(() => []);
  const shortestOn = (page: Panel[][]): Panel[] =>
    at(
      page.toSorted((a, b) => heightOf(a) - heightOf(b)),
      0,
    );
  const pages: Panel[][][] = [];
  for (const panel of panelsOf(sections, wording, width, rows)) {
    let page = pages.find((candidate) => heightOf([...shortestOn(candidate), panel]) <= rows);
    if (!page) {
      page = newPage();
      pages.push(page);
    }
    shortestOn(page).push(panel);
  }
  return pages;
}
