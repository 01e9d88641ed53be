import type { Replay } from '../games/replay.js';
import { gameTitle } from '../messages/game.js';
import { headline, parLines, progressSections, reviewSections } from '../messages/result.js';
import { tryLine } from '../messages/review.js';
import type { Section } from '../messages/sections.js';
import type { Wording } from '../messages/wording.js';
import { boardLines } from './grid.js';

/** A saved game in print: its tries, the board after the last flip, the result and the review. */
export function replaySections(
  { store, result }: Replay,
  wording: Wording,
  width: number,
): Section[] {
  store.getState().goTo(Infinity);
  const { id, startedAt, view, review, date } = result;
  const title = gameTitle(view.rules, wording, date ? 'counts' : undefined);
  const inPrint = [
    { lines: [wording.t.replay.heading(id, title, startedAt)] },
    { lines: review.tries.map((judged) => tryLine(result, judged, wording)) },
    { lines: boardLines(store.getState(), wording, width) },
  ];
  return [
    // The spoken review already goes through the tries in words.
    ...wording.phrases.either(inPrint, [
      { lines: [wording.t.replay.headingSpoken(title, startedAt)] },
    ]),
    { lines: [headline(result, wording), ...parLines(result, wording)] },
    ...reviewSections(result, wording, width),
    ...progressSections(result, wording),
  ];
}
