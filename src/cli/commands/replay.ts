import { openReplay } from '../../games/replay.js';
import { sectionLines } from '../../messages/sections.js';
import { replaySections } from '../../plain/replay.js';
import { readRecordFile } from '../../saves/game-files.js';
import { meansFile, readFileOrPipe } from '../../system/read-file.js';
import type { DisplayFlags } from '../display.js';
import { isFullScreen, openNavigation, printReport, runUntilQuit } from '../run.js';
import { outputWidth, printJson } from '../system.js';

export async function replayCommand(
  game: string | undefined,
  flags: DisplayFlags & { json?: boolean },
): Promise<void> {
  const nav = await openNavigation(flags);
  const found = openReplay(
    nav.host,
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
      players: review.players.map(({ name, pairs, tries, chances, slips, lucky }) => ({
        name,
        pairs,
        tries,
        chances,
        slips,
        lucky,
      })),
    });
  }
  if (!isFullScreen(nav)) {
    return printReport(nav, sectionLines(replaySections(found, nav.wording(), outputWidth())));
  }
  await runUntilQuit(nav, flags, () => nav.reset({ kind: 'replay', replay: found }));
}
