import { replayLines } from '../../plain/replay.js';
import { Problem } from '../../problem.js';
import { readRecordFile } from '../../saves/library.js';
import type { GameRecord } from '../../saves/record.js';
import { resultOf } from '../../store/result.js';
import { meansFile } from '../../system/read-file.js';
import { chooseDisplay, type DisplayFlags } from '../display.js';
import { hostFor, runSession } from '../session.js';
import { openLibrary, outputWidth, printJson, printProse } from '../system.js';

function findRecord(game: string | undefined): GameRecord {
  if (game !== undefined) {
    return meansFile(game) ? readRecordFile(game) : openLibrary().find(game);
  }
  const latest = openLibrary().latestFinished();
  if (!latest) throw new Problem('file', 'There is no finished game to replay yet.');
  return latest;
}

export async function replay(
  game: string | undefined,
  flags: DisplayFlags & { json?: boolean },
): Promise<void> {
  const record = findRecord(game);
  if (flags.json) {
    const { id, view, review, seconds } = resultOf(record);
    const finished = view.phase.kind === 'over';
    return printJson({
      id,
      finished,
      tries: view.tries,
      par: review.par,
      seconds,
      players: review.players,
    });
  }
  const display = chooseDisplay(flags);
  if (display.kind !== 'full-screen')
    return printProse(replayLines(record, display.lettering, outputWidth()));
  await runSession(hostFor(display), display, { replay: record });
}
