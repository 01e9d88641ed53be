import type { ReactElement } from 'react';
import { isSolo } from '../../engine/rules.js';
import { turnedCards, type View } from '../../engine/view.js';
import { nameOf, refusals, tryVerdict } from '../../messages/game.js';
import { isComputersTurn, isHandingOver } from '../../store/board-state.js';
import { useTheme, useUiState } from '../context.js';
import type { Theme } from '../theme.js';
import { useTable } from './context.js';
import { PromptArea } from './PromptArea.js';

const barWidth = 8;

function countdown({ rules: { reveal } }: View, tenths: number | undefined, theme: Theme): string {
  if (tenths === undefined || reveal === 'key') return 'Press a key.';
  const filled = Math.min(barWidth, Math.ceil((tenths / (reveal * 10 || 1)) * barWidth));
  const bar = theme.glyphs.full.repeat(filled) + theme.glyphs.shade.repeat(barWidth - filled);
  return theme.muted(`${bar} ${(tenths / 10).toFixed(1)}s`);
}

function duringReveal(view: View, tenths: number | undefined, theme: Theme): string[] {
  const { star } = theme.glyphs;
  const isMatch = view.phase.kind === 'revealing' && view.phase.matched;
  const verdict = isMatch
    ? theme.fill(view.turn)(` ${star} ${tryVerdict(view)} ${star} `)
    : tryVerdict(view);
  const next = isHandingOver(view) ? `${nameOf(view, view.nextTurn)} is next.` : 'Go again!';
  const hasNext = !isSolo(view.rules) && view.pairsLeft > 0;
  const timer = countdown(view, tenths, theme);
  const news = hasNext ? `${verdict} ${theme.ink(view.nextTurn)(next)}` : verdict;
  return [`${news} ${timer}`, `${news}\n${timer}`, `${verdict} ${timer}`];
}

function request(view: View, theme: Theme): string {
  const name = theme.ink(view.turn)(nameOf(view, view.turn));
  if (isComputersTurn(view)) return `${name} is playing.`;
  const card = turnedCards(view).length === 0 ? 'a card' : 'a second card';
  return isSolo(view.rules) ? `Pick ${card}.` : `${name}, pick ${card}.`;
}

interface Props {
  readonly typed: string;
  readonly instructions: string | undefined;
}

/** Says what just happened and what to do next. */
export function Prompt({ typed, instructions }: Props): ReactElement {
  const theme = useTheme();
  const view = useTable((state) => state.view);
  const revealLeft = useTable((state) => state.revealLeft);
  const refusal = useTable((state) => state.refusal);
  const isLayout = useTable(({ debug }) => debug === 'layout');
  const error = useUiState((state) => state.error) ?? (refusal && refusals[refusal]);

  function wordings(): string[] {
    if (isLayout) return ['This is the layout. Press a key to play.', 'The layout. Press a key.'];
    if (typed !== '') return [`Row and column: ${theme.ink(view.turn)(`${typed}_`)}`];
    const isRevealing = view.phase.kind === 'revealing';
    const usual = isRevealing ? duringReveal(view, revealLeft, theme) : [request(view, theme)];
    if (!error || (isRevealing && refusal === 'not-your-turn')) return usual;
    const [cause, next] = [theme.strong(error), usual.at(-1)];
    return [`${cause} ${next}`, `${cause}\n${next}`, cause];
  }

  return <PromptArea wordings={wordings()} note={error ? undefined : instructions} />;
}
