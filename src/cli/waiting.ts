import type { Navigation } from '../navigation/navigation.js';
import type { Cancel } from '../system/clock.js';
import { showProgress, warn } from './system.js';

const stopKeys = /^\x1b$|\x03/;

/** Until the full screen has the keyboard, Esc is listened for here. */
function quitOnEscape(nav: Navigation): Cancel {
  const { stdin } = process;
  const onData = (keys: Buffer): void => void (stopKeys.test(keys.toString()) && nav.quit());
  stdin.setRawMode(true).on('data', onData).resume();
  return () => void stdin.off('data', onData).pause().setRawMode(false);
}

/** Outside the full screen, a long wait is shown on standard error: in one line that is kept up, or once for the ear. */
export async function withProgressShown(nav: Navigation, work: () => Promise<void>): Promise<void> {
  const { pace, notices } = nav.host;
  const canRedraw = pace !== 'stepped';
  let untilDone: Cancel[] = [];

  function begin(): Cancel[] {
    const stopDiverting = notices.divert((notice) => {
      showProgress();
      warn(notice);
    });
    return pace === 'animated' ? [stopDiverting, quitOnEscape(nav)] : [stopDiverting];
  }

  const unsubscribe = nav.store.subscribe(({ progress }, before) => {
    if (progress === before.progress || !process.stderr.isTTY) return;
    if (!canRedraw) return void (progress && !before.progress && warn(progress));
    if (!before.progress) untilDone = begin();
    showProgress(progress);
    if (!progress) untilDone.forEach((cancel) => cancel());
  });
  await work().finally(unsubscribe);
}
