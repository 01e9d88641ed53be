import { clamp } from '../../arrays.js';
import { centred, type Point } from '../geometry.js';
import type { MenuContent } from '../screens.js';
import type { WindowSize } from '../terminal/painter.js';

export interface MenuLayout {
  readonly x: number;
  readonly width: number;
  readonly headingY: number;
  readonly logo: 'large' | 'small' | undefined;
  readonly itemsY: number;
  /** The entries in view. */
  readonly first: number;
  readonly count: number;
  readonly aboutY: number;
}

export const logoRows = { large: 5, small: 3 } as const;
const [widestMenu, aboutRows, footerRows] = [54, 2, 1];

export function menuLayout(
  { title, items }: MenuContent,
  index: number,
  window: WindowSize,
): MenuLayout {
  const spareRows = window.rows - footerRows - aboutRows - items.length;
  const fitsLarge = window.columns >= 62 && spareRows >= logoRows.large + 4;
  const logo =
    title !== undefined
      ? undefined
      : fitsLarge
        ? 'large'
        : spareRows >= logoRows.small + 2
          ? 'small'
          : undefined;
  const headingRows = logo ? logoRows[logo] : 1;
  const gap = spareRows - headingRows >= 2 ? 1 : 0;
  const count = Math.min(items.length, items.length + spareRows - headingRows);
  const headingY = centred(headingRows + count + aboutRows + 2 * gap, window.rows - footerRows);
  const width = Math.min(widestMenu, window.columns - 2);
  const itemsY = headingY + headingRows + gap;
  return {
    x: centred(width, window.columns),
    width,
    headingY,
    logo,
    itemsY,
    first: clamp(index - Math.floor(count / 2), 0, items.length - count),
    count,
    aboutY: itemsY + count + gap,
  };
}

export function itemUnder(layout: MenuLayout, { x, y }: Point): number | undefined {
  const [column, row] = [x - layout.x, y - layout.itemsY];
  const isInside = column >= 0 && column < layout.width && row >= 0 && row < layout.count;
  return isInside ? layout.first + row : undefined;
}
