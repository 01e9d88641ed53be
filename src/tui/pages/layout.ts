import { clamp } from '../../arrays.js';
import { type Section, sectionLines } from '../../messages/lettering.js';
import { widthOf, wrap } from '../../text/width.js';
import type { PageScreen } from '../screens.js';
import type { WindowSize } from '../terminal/painter.js';
import type { Theme } from '../theme.js';

export interface PageLayout {
  /** The banner where it fits, and the title. */
  readonly head: readonly string[];
  readonly body: readonly string[];
  readonly foot: readonly string[];
  /** How many lines of the body are in view, and the first of them. */
  readonly room: number;
  readonly scroll: number;
}

const widestPage = 76;

export function pageLines(sections: readonly Section[], theme: Theme): string[] {
  return sectionLines(sections, theme.accent);
}

export function pageLayout(page: PageScreen, { columns, rows }: WindowSize): PageLayout {
  const width = clamp(columns - 2, 1, widestPage);
  const body = page.lines(width).flatMap((line) => wrap(line, width));
  const gap = rows >= 16 ? [''] : [];
  const title = [...wrap(page.title, width), ...gap];
  const foot = page.question === undefined ? [] : [...gap, page.question];
  const spare = rows - 1 - gap.length - title.length - foot.length;
  const { banner = [] } = page;
  const hasBanner =
    banner.length > 0 &&
    spare > body.length + banner.length &&
    banner.every((line) => widthOf(line) <= width);
  // One row goes to saying that there is more.
  const room = body.length <= spare ? body.length : Math.max(0, spare - 1);
  const scroll = clamp(page.scroll, 0, body.length - room);
  return { head: hasBanner ? [...banner, '', ...title] : title, body, foot, room, scroll };
}
