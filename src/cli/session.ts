import { shareLines } from '../messages/result.js';
import { createNavigation, type Navigation } from '../navigation/navigation.js';
import { isHeard } from '../plain/context.js';
import { createDialogue } from '../plain/dialogue.js';
import { dataFolder } from '../saves/folders.js';
import { createNotices } from '../saves/notices.js';
import { createHost } from '../store/host.js';
import type { Pace } from '../store/pace.js';
import {
  chooseDisplay,
  chooseWording,
  colourDepth,
  type Display,
  type DisplayFlags,
  flagsFor,
} from './display.js';
import { watchForStop } from './stop.js';
import { entropy, installFolder, print, printProse, systemClock, warn } from './system.js';

const paces: Readonly<Record<Display['kind'], Pace>> = {
  'full-screen': 'animated',
  live: 'timed',
  stream: 'stepped',
};

type SessionFlags = DisplayFlags & { readonly debug?: boolean };

/** The saved games and the language, with no screen yet. */
export async function openSession(flags: SessionFlags): Promise<Navigation> {
  const { kind, isAttended } = chooseDisplay(flags);
  const host = createHost({
    home: await dataFolder(process.env),
    notices: createNotices(warn),
    entropy,
    clock: systemClock,
    pace: paces[kind],
    animation: flags.animation ?? true,
    debug: flags.debug ?? false,
    isAttended,
  });
  return createNavigation({
    host,
    isAttended,
    installFolder,
    wording: await chooseWording(flags, host),
  });
}

/** Outside the full screen, a long wait is shown on standard error: in one line that is kept up, or once for the ear. */
export async function withProgressShown(
  nav: Navigation,
  flags: DisplayFlags,
  work: () => Promise<void>,
): Promise<void> {
  const canRedraw = chooseDisplay(flags).kind !== 'stream';
  const unsubscribe = nav.store.subscribe(({ progress }, before) => {
    if (progress === before.progress || !process.stderr.isTTY) return;
    if (canRedraw) process.stderr.write(`\r${progress ?? ''}\x1b[K`);
    else if (progress && !before.progress) warn(progress);
  });
  await work().finally(unsubscribe);
}

/** By ear, a long report comes a screenful at a time. */
export async function printReport(nav: Navigation, lines: readonly string[]): Promise<void> {
  if (!isHeard(nav)) return printProse(lines);
  const { stdin: input, stdout: output } = process;
  const dialogue = createDialogue({
    input,
    output,
    live: false,
    isPaged: true,
    wording: () => nav.wording(),
  });
  dialogue.say(...lines.filter((line) => line !== ''));
  await dialogue.finishReply();
  dialogue.close();
}

async function runFrontEnd(nav: Navigation, flags: DisplayFlags, stop: AbortSignal): Promise<void> {
  const { kind } = chooseDisplay(flags);
  if (kind !== 'full-screen') {
    const { runPlain } = await import('../plain/run.js');
    const options = {
      input: process.stdin,
      output: process.stdout,
      live: kind === 'live',
      stop,
    };
    return withProgressShown(nav, flags, () => runPlain(nav, options));
  }
  const { runFullScreen } = await import('../tui/run.js');
  await runFullScreen(nav, {
    depth: colourDepth(process.env),
    mouse: flags.mouse ?? true,
    pictures: flags.pictures,
  });
  // On the shell's screen, where it can be copied.
  const daily = nav.host.dailyResult();
  const lines = daily ? shareLines(daily, nav.wording()) : [];
  if (lines.length > 0) print(lines);
}

/** Hands the terminal to a front end, and however that ends, puts the game away. */
export async function runSession(nav: Navigation, flags: DisplayFlags): Promise<void> {
  const { host } = nav;
  const { signal: stop, conclude } = watchForStop();
  stop.addEventListener('abort', () => nav.quit());
  try {
    await runFrontEnd(nav, flags, stop);
  } finally {
    const id = await host.leave();
    const command = [
      'memory resume',
      ...(id && host.history.latestUnfinished()?.id !== id ? [id] : []),
      ...flagsFor(flags),
    ];
    if (id) printProse([nav.wording().t.savedForLater(command.join(' '))]);
  }
  conclude();
}
