import { replay } from '../engine/reducer.js';
import { viewOf } from '../engine/view.js';
import { gameTitle } from '../messages/game.js';
import { type Lettering, sectionLines } from '../messages/lettering.js';
import { headline, resultSections } from '../messages/result.js';
import { reviewSections, tryLine } from '../messages/review.js';
import { type GameRecord, utcDate } from '../saves/record.js';
import { facesInPlay } from '../store/board-state.js';
import { resultOf } from '../store/result.js';
import { boardLines } from './grid.js';

/** A saved game in print: its tries, the board after the last flip, the result and the review. */
export function replayLines(record: GameRecord, lettering: Lettering, width: number): string[] {
  const { id, setup, actions, startedAt } = record;
  const result = resultOf(record);
  const flipped = actions.slice(0, actions.findLastIndex(({ type }) => type === 'flip') + 1);
  const table = { view: viewOf(replay(setup, flipped)), inPlay: facesInPlay(setup.cards) };
  // The spoken review already goes through the tries in words.
  const game =
    lettering === 'spoken'
      ? []
      : [
          { lines: result.review.tries.map((judged) => tryLine(result, judged, lettering)) },
          { lines: boardLines(table, lettering, width) },
        ];
  return sectionLines([
    { lines: [`Game ${id}: ${gameTitle(setup.rules)}, ${utcDate(startedAt)}.`] },
    ...game,
    { lines: [headline(result)] },
    ...resultSections(result, lettering),
    ...reviewSections(result, lettering, width),
  ]);
}
