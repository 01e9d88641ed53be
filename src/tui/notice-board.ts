import { chunks } from '../arrays.js';
import type { Cancel } from '../store/clock.js';
import { wrap } from '../text/width.js';
import { badgeFor } from './geometry.js';
import type { Ui } from './ui.js';

/** Two rows cover the title and the column numbers, and never a card. */
const [rowsAtOnce, showingMilliseconds] = [2, 5000];

/** Shows the host's notices across the top, in turn. Those not reached go back to the host. */
export function showNotices({ host, store }: Ui): Cancel {
  const waiting: string[] = [];
  let pages: string[][] = [];
  let cancelTimer: Cancel | undefined;

  function showNext(): void {
    const message = pages.length === 0 ? waiting.shift() : undefined;
    const width = store.getState().window.columns - 2 - badgeFor(host).length;
    if (message) pages = chunks(wrap(message, Math.max(1, width)), rowsAtOnce);
    const notice = pages.shift();
    store.setState({ notice: notice ?? [] });
    cancelTimer = notice && host.clock.after(showingMilliseconds, showNext);
  }

  const earlier = host.notices.told();
  function add(message: string): void {
    waiting.push(message);
    if (!cancelTimer) showNext();
  }
  earlier.forEach(add);
  const stopDiverting = host.notices.divert(add);
  return () => {
    cancelTimer?.();
    stopDiverting();
    host.notices.handBack(waiting.filter((message) => !earlier.includes(message)));
  };
}
