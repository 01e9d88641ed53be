import { dataFolder } from '../saves/folders.js';
import { createNotices } from '../saves/notices.js';
import { createHost, type Host, type Opening } from '../store/host.js';
import type { Pace } from '../store/pace.js';
import type { Display } from './display.js';
import { watchForStop } from './stop.js';
import { entropy, print, printProse, systemClock, warn } from './system.js';

const paces: Readonly<Record<Display['kind'], Pace>> = {
  'full-screen': 'animated',
  live: 'timed',
  stream: 'stepped',
};

export function hostFor(display: Display, debug = false): Host {
  const [home, notices] = [dataFolder(process.env), createNotices(warn)];
  return createHost({
    home,
    notices,
    entropy,
    debug,
    clock: systemClock,
    pace: paces[display.kind],
  });
}

function resumeCommand({ library }: Host, id: string, { flags }: Display): string {
  const which = library.latestUnfinished()?.id === id ? [] : [id];
  return ['memory resume', ...which, ...flags].join(' ');
}

/** Hands the terminal to a front end, and however that ends, puts the game away. */
export async function runSession(host: Host, display: Display, opening: Opening): Promise<void> {
  const { lettering, mouse } = display;
  const { signal: stop, conclude } = watchForStop();
  try {
    if (display.kind !== 'full-screen' && opening !== 'menu' && 'round' in opening) {
      const { runPlain } = await import('../plain/run.js');
      const streams = { input: process.stdin, output: process.stdout };
      await runPlain(host, opening.round, {
        ...streams,
        lettering,
        live: display.kind === 'live',
        stop,
      });
    } else {
      const { runFullScreen } = await import('../tui/run.js');
      const farewell = await runFullScreen(host, opening, {
        ascii: lettering === 'ascii',
        mouse,
        stop,
      });
      if (farewell) print([farewell]);
    }
  } finally {
    const id = await host.leave();
    if (id)
      printProse([
        `Your game is saved. To go on with it, run: ${resumeCommand(host, id, display)}`,
      ]);
  }
  conclude();
}
