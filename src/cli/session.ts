import { createHost } from '../games/host.js';
import { shareLines } from '../messages/result.js';
import { createNavigation, type Navigation } from '../navigation/navigation.js';
import { gameScreen, mainMenuScreen } from '../navigation/screens.js';
import { createDialogue } from '../plain/dialogue.js';
import { isHeard } from '../plain/plain.js';
import { dataFolder } from '../saves/folders.js';
import { startsSpoken } from '../saves/settings-file.js';
import type { Pace } from '../store/pace.js';
import { createNotices } from '../system/notices.js';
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

export interface Session {
  readonly nav: Navigation;
  /** Those given, and --screen-reader where that is remembered. */
  readonly flags: SessionFlags;
  readonly display: Display;
}

/** The saved games and the language, with no screen yet. */
export async function openSession(given: SessionFlags): Promise<Session> {
  const home = await dataFolder(process.env);
  const isSpokenByHabit = chooseDisplay(given).kind === 'full-screen' && startsSpoken(home);
  const flags = isSpokenByHabit ? { ...given, screenReader: true } : given;
  const display = chooseDisplay(flags);
  const { kind, isAttended } = display;
  const host = createHost({
    home,
    notices: createNotices(warn),
    entropy,
    clock: systemClock,
    pace: paces[kind],
    animation: flags.animation ?? true,
    debug: flags.debug ?? false,
    isAttended,
  });
  const wording = await chooseWording(flags, host);
  return { nav: createNavigation({ host, isAttended, installFolder, wording }), flags, display };
}

/** Outside the full screen, a long wait is shown on standard error: in one line that is kept up, or once for the ear. */
export async function withProgressShown(
  { nav, display }: Session,
  work: () => Promise<void>,
): Promise<void> {
  const canRedraw = display.kind !== 'stream';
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

async function runFrontEnd(session: Session, stop: AbortSignal): Promise<void> {
  const { nav, flags } = session;
  const { kind } = session.display;
  if (kind !== 'full-screen') {
    const { runPlain } = await import('../plain/run.js');
    const options = {
      input: process.stdin,
      output: process.stdout,
      live: kind === 'live',
      stop,
    };
    return withProgressShown(session, () => runPlain(nav, options));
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

/** However the front end stops, its game is put away. Gives that game's ID, if it is unfinished. */
async function runAndSave(session: Session, stop: AbortSignal): Promise<string | undefined> {
  const { nav, flags } = session;
  const { host } = nav;
  stop.addEventListener('abort', () => nav.quit());
  let id: string | undefined;
  try {
    await runFrontEnd(session, stop);
  } finally {
    id = await host.leave();
    const command = [
      'memory resume',
      ...(id && host.history.latestUnfinished()?.id !== id ? [id] : []),
      ...flagsFor(flags),
    ];
    if (id && !wantsSpeech(session)) printProse([nav.wording().t.savedForLater(command.join(' '))]);
  }
  return id;
}

/** The player has left the full screen in order to go on by ear. */
function wantsSpeech({ nav, display }: Session): boolean {
  return display.kind === 'full-screen' && nav.settings().isSpoken;
}

async function goOnByEar({ flags }: Session, gameId: string | undefined): Promise<Session> {
  const session = await openSession({ ...flags, screenReader: true });
  const { nav } = session;
  nav.reset(gameId ? gameScreen(await nav.host.resume(gameId)) : mainMenuScreen(nav.host));
  return session;
}

/** Hands the terminal to a front end, until the player quits. */
export async function runSession(session: Session): Promise<void> {
  const { signal: stop, conclude } = watchForStop();
  const gameId = await runAndSave(session, stop);
  if (wantsSpeech(session) && !stop.aborted) {
    await runAndSave(await goOnByEar(session, gameId), stop);
  }
  conclude();
}
