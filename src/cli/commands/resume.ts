import { Problem } from '../../problem.js';
import { chooseDisplay, type DisplayFlags } from '../display.js';
import { hostFor, runSession } from '../session.js';

export function resume(
  id: string | undefined,
  flags: DisplayFlags & { debug?: boolean },
): Promise<void> {
  if (flags.debug) {
    throw new Problem(
      'usage',
      '--debug cannot go with resume: it would show the cards of a game that counts.',
    );
  }
  const display = chooseDisplay(flags);
  const host = hostFor(display);
  const record = id === undefined ? host.library.latestUnfinished() : host.library.find(id);
  if (!record) throw new Problem('file', 'There is no unfinished game to resume.');
  return runSession(host, display, { round: host.resume(record.id) });
}
