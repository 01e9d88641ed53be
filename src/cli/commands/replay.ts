import { sectionLines } from '../../messages/sections.js';
import { replaySections } from '../../plain/replay.js';
import { Problem } from '../../problem.js';
import { createLibrary, readRecordFile } from '../../saves/library.js';
import type { PlayedGame } from '../../saves/record.js';
import { type Host, replayOf } from '../../store/host.js';
import { meansFile, readFileOrPipe } from '../../system/read-file.js';
import { chooseDisplay, type DisplayFlags } from '../display.js';
import { openSession, runSession } from '../session.js';
import { outputWidth, printJson, printProse, systemClock } from '../system.js';

function findGame(game: string | undefined, { home, notices }: Host): PlayedGame {
  const library = createLibrary(home, notices.tell);
  if (game !== undefined)
    return meansFile(game) ? readRecordFile(game, readFileOrPipe) : library.find(game);
  const latest = library.latestFinished();
  if (!latest) throw new Problem('file', 'There is no finished game to replay yet.');
  return latest;
}

export async function replay(
  game: string | undefined,
  flags: DisplayFlags & { json?: boolean },
): Promise<void> {
  const nav = await openSession(flags);
  const found = replayOf(findGame(game, nav.host), systemClock);
  const { id, view, review, seconds, outcome } = found.result;
  if (flags.json) {
    return printJson({
      id,
      finished: outcome !== null,
      tries: view.tries,
      par: review.par,
      seconds,
      players: review.players,
    });
  }
  if (chooseDisplay(flags).kind !== 'full-screen') {
    return printProse(
      sectionLines(replaySections(found, nav.store.getState().wording, outputWidth())),
    );
  }
  nav.reset({ kind: 'replay', replay: found });
  await runSession(nav, flags);
  found.store.getState().setPlaying(false);
}
