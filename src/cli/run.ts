import { dailyToShare } from '../games/daily-deal.js';
import { createHost } from '../games/host.js';
import { resumePlan } from '../games/resume.js';
import { shareLines } from '../messages/result.js';
import { createNavigation, type Act, type Navigation } from '../navigation/navigation.js';
import { mainMenuScreen } from '../navigation/screens.js';
import { speakGames } from '../navigation/sound.js';
import { startGame } from '../navigation/start.js';
import { createDialogue } from '../plain/dialogue.js';
import { isHeard } from '../plain/plain.js';
import { dataFolder } from '../saves/folders.js';
import { closeHome } from '../saves/privacy.js';
import { startsSpoken } from '../saves/settings-file.js';
import type { Pace } from '../store/pace.js';
import { createNotices } from '../system/notices.js';
import { createVoice } from '../system/voice.js';
import { windowSize } from '../system/window.js';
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
import { withProgressShown } from './waiting.js';

const paces: Readonly<Record<Display['kind'], Pace>> = {
  'full-screen': 'animated',
  live: 'timed',
  stream: 'stepped',
};

type RunFlags = DisplayFlags & { readonly debug?: boolean };

/** The saved games and the language, with no screen yet. */
export async function openNavigation(given: RunFlags): Promise<Navigation> {
  const home = await dataFolder(process.env);
  closeHome(home, Boolean(process.env.MEMORY_HOME));
  const isSpokenByHabit = chooseDisplay(given).kind === 'full-screen' && startsSpoken(home);
  const flags = isSpokenByHabit ? { ...given, screenReader: true } : given;
  const { kind, isAttended } = chooseDisplay(flags);
  const notices = createNotices(warn);
  const host = createHost({
    home,
    installFolder,
    notices,
    voice: createVoice(process.env, process.platform, () =>
      notices.tell(nav.wording().t.voice.failed),
    ),
    sound: flags.sound,
    entropy,
    clock: systemClock,
    pace: paces[kind],
    animation: flags.animation ?? true,
    debug: flags.debug ?? false,
    window: () => (kind === 'full-screen' ? windowSize() : undefined),
    isAttended,
  });
  const nav = createNavigation(host, await chooseWording(flags, host));
  return nav;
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

export function isFullScreen({ host }: Navigation): boolean {
  return host.pace === paces['full-screen'];
}

async function runFrontEnd(nav: Navigation, flags: RunFlags, stop: AbortSignal): Promise<void> {
  if (!isFullScreen(nav)) {
    const { runPlain } = await import('../plain/run.js');
    const { stdin: input, stdout: output } = process;
    const live = nav.host.pace === paces.live;
    return withProgressShown(nav, () => runPlain(nav, { input, output, live, stop }));
  }
  const { runFullScreen } = await import('../tui/run.js');
  await runFullScreen(nav, {
    depth: colourDepth(process.env),
    mouse: flags.mouse ?? true,
    pictures: flags.pictures,
  });
  // On the shell's screen, where it can be copied.
  const daily = dailyToShare(nav.host);
  if (daily) print(shareLines(daily, nav.wording()));
}

/** However the front end stops, its game is put away. Gives that game's ID, if it is unfinished. */
async function runAndSave(
  nav: Navigation,
  flags: RunFlags,
  stop: AbortSignal,
): Promise<string | undefined> {
  const { host } = nav;
  const stopSpeaking = speakGames(nav);
  let id: string | undefined;
  try {
    await runFrontEnd(nav, flags, stop);
  } finally {
    stopSpeaking();
    id = await host.leave();
    const command = [
      'memory resume',
      ...(id && host.history.latestUnfinished()?.id !== id ? [id] : []),
      ...flagsFor(flags),
    ];
    if (id && !wantsSpeech(nav)) {
      const { t } = nav.wording();
      printProse([
        t.savedForLater(command.join(' ')),
        ...(host.copies.hasUnwritten() ? [t.files.copiesUnsaved] : []),
      ]);
    }
  }
  return id;
}

/** The player has left the full screen in order to go on by ear. */
function wantsSpeech(nav: Navigation): boolean {
  return isFullScreen(nav) && nav.host.settings.getState().isSpoken;
}

/** Opens the first screen, and hands the terminal to a front end, and on to spoken play if that is asked for. */
export async function runUntilQuit(first: Navigation, flags: RunFlags, open: Act): Promise<void> {
  const { signal: stop, conclude } = watchForStop();
  stop.addEventListener('abort', () => first.quit());
  await withProgressShown(first, async () => open());
  const gameId = await runAndSave(first, flags, stop);
  if (wantsSpeech(first) && !stop.aborted) {
    const byEar = { ...flags, screenReader: true };
    const nav = await openNavigation(byEar);
    stop.addEventListener('abort', () => nav.quit());
    if (gameId) await startGame(nav, await resumePlan(nav.host, gameId));
    else nav.reset(mainMenuScreen(nav.host));
    await runAndSave(nav, byEar, stop);
  }
  conclude();
}
