import { gameTitle } from '../messages/game.js';
import { headline, resultSections } from '../messages/result.js';
import { reviewSections, tryLine } from '../messages/review.js';
import type { Section } from '../messages/sections.js';
import type { Wording } from '../messages/wording.js';
import type { Replay } from '../store/host.js';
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
  // The spoken review already goes through the tries in words.
  const isSpoken = wording.lettering === 'spoken';
  const game = [
    { lines: review.tries.map((judged) => tryLine(result, judged, wording)) },
    { lines: boardLines(store.getState(), wording, width) },
  ];
  return [
    {
      lines: [
        isSpoken
          ? wording.t.replay.headingSpoken(title, startedAt)
          : wording.t.replay.heading(id, title, startedAt),
      ],
    },
    ...(isSpoken ? [] : game),
    { lines: [headline(result, wording)] },
    ...resultSections(result, wording, true),
    ...reviewSections(result, wording, width),
  ];
}
