import type { Replay } from '../games/replay.js';
import { gameTitle } from '../messages/game.js';
import { detailSections, headline, resultText, reviewSections } from '../messages/result.js';
import { tryLine } from '../messages/review.js';
import type { Section } from '../messages/sections.js';
import type { Navigation } from '../navigation/navigation.js';
import { boardLines } from './grid.js';
import { isHeard } from './plain.js';

/** A saved game in print: its tries, the board after the last flip, the result and the review. */
export function replaySections(
  { store, result }: Replay,
  nav: Navigation,
  width: number,
): Section[] {
  const wording = nav.wording();
  store.getState().goTo(Infinity);
  const { id, startedAt, view, review, date } = result;
  const title = gameTitle(view.rules, wording, date ? 'counts' : undefined);
  const ending = { lines: [headline(result, wording)] };
  const spokenHeading = { lines: [wording.t.replay.headingSpoken(title, startedAt)] };
  if (isHeard(nav)) return [spokenHeading, ending, ...reviewSections(result, wording, width)];
  const inPrint = [
    { lines: [wording.t.replay.heading(id, title, startedAt)] },
    { lines: review.tries.map((judged) => tryLine(result, judged, wording)) },
    { lines: boardLines(store.getState(), wording, width) },
  ];
  return [
    // The spoken review already goes through the tries in words.
    ...wording.phrases.either(inPrint, [spokenHeading]),
    ending,
    ...detailSections(resultText(result, wording, false)),
    ...reviewSections(result, wording, width, false),
  ];
}
