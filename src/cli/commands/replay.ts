import { sectionLines } from '../../messages/sections.js';
import { replaySections } from '../../plain/replay.js';
import { readRecordFile } from '../../saves/game-files.js';
import { meansFile, readFileOrPipe } from '../../system/read-file.js';
import type { DisplayFlags } from '../display.js';
import { openSession, printReport, runSession } from '../session.js';
import { outputWidth, printJson } from '../system.js';

export async function replayCommand(
  game: string | undefined,
  flags: DisplayFlags & { json?: boolean },
): Promise<void> {
  const session = await openSession(flags);
  const { nav, display } = session;
  const found = nav.host.replay(
    game !== undefined && meansFile(game) ? readRecordFile(game, readFileOrPipe) : game,
  );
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
  if (display.kind !== 'full-screen') {
    return printReport(nav, sectionLines(replaySections(found, nav, outputWidth())));
  }
  nav.reset({ kind: 'replay', replay: found });
  await runSession(session);
}
