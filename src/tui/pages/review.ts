import type { Section } from '../../messages/lettering.js';
import { reviewSections } from '../../messages/review.js';
import type { Result } from '../../store/result.js';
import type { PageScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { pageLines } from './layout.js';

export function reviewPage(
  { theme }: Ui,
  result: Result,
  opening: readonly Section[] = [],
): PageScreen {
  return {
    kind: 'page',
    keys: 'page',
    title: theme.accent('Review'),
    scroll: 0,
    lines: (width) =>
      pageLines([...opening, ...reviewSections(result, theme.lettering, width)], theme),
  };
}
