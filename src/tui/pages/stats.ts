import { statsSections } from '../../messages/stats.js';
import { statsOf } from '../../storage/stats.js';
import type { PageScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { pageLines } from './layout.js';

export function statsPage({ host, theme }: Ui): PageScreen {
  const stats = statsOf(host.library, host.clock.now());
  return {
    kind: 'page',
    keys: 'page',
    title: theme.accent('Statistics'),
    scroll: 0,
    lines: (width) => pageLines(statsSections(stats, theme.lettering, width), theme),
  };
}
