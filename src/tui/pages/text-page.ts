import type { Section } from '../../messages/lettering.js';
import type { PageScreen } from '../screens.js';
import type { Theme } from '../theme.js';
import { pageLines } from './layout.js';

/** A page that is only read, scrolled and left. */
export function textPage(
  theme: Theme,
  title: string,
  sections: (width: number) => readonly Section[],
): PageScreen {
  return {
    kind: 'page',
    keys: 'page',
    title: theme.accent(title),
    scroll: 0,
    lines: (width) => pageLines(sections(width), theme),
  };
}
