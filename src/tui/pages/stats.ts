import { statsSections } from '../../messages/stats.js';
import { statsOf } from '../../progress/stats.js';
import type { PageScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { textPage } from './text-page.js';

export function statsPage({ host, theme }: Ui): PageScreen {
  const stats = statsOf(host.library, host.clock.now());
  return textPage(theme, 'Statistics', (width) => statsSections(stats, theme.lettering, width));
}
