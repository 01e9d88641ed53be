import { isAssisted } from '../engine/rules.js';
import { isPersonAlone } from '../engine/scoring.js';
import { type Lesson, lessonsIn } from '../learning/learners.js';
import type { PlayedGame } from '../saves/record.js';
import { reviewOf } from '../strategy/review.js';
import { type Best, bestIn } from './bests.js';
import { type GameSummary, summaryOf } from './summary.js';

/** All that later games need of an earlier one. It is small, so a run can keep one for each. */
export interface Digest extends GameSummary {
  /** For a daily deal: its date. */
  readonly date: string | undefined;
  /** Where it may set one. */
  readonly best: Best | undefined;
  /** One person cleared the board, unhelped and without a slip. */
  readonly isFlawless: boolean;
  readonly lessons: readonly Lesson[];
}

export function digestOf(played: PlayedGame): Digest {
  const { deal, setup } = played.record;
  const isOwnWork = played.isFinished && isPersonAlone(setup.rules) && !isAssisted(setup.rules);
  return {
    ...summaryOf(played),
    date: deal.kind === 'daily' ? deal.seed : undefined,
    best: bestIn(played),
    isFlawless: isOwnWork && reviewOf(played.positions).players[0]?.slips === 0,
    lessons: lessonsIn(played),
  };
}
