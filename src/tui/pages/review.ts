import type { Section } from '../../messages/lettering.js';
import { reviewSections } from '../../messages/review.js';
import type { Result } from '../../store/result.js';
import type { PageScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { textPage } from './text-page.js';

export function reviewPage(
  { theme }: Ui,
  result: Result,
  opening: readonly Section[] = [],
): PageScreen {
  return textPage(theme, 'Review', (width) => [
    ...opening,
    ...reviewSections(result, theme.lettering, width),
  ]);
}
