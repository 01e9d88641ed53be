import type { ReactElement } from 'react';
import { useStore } from 'zustand/react';
import { nameOf, tryVerdict } from '../../messages/game.js';
import { headline } from '../../messages/result.js';
import { missedMatch } from '../../messages/review.js';
import type { ReplayState } from '../../store/replay-store.js';
import { useTheme } from '../context.js';
import type { ReplayScreen } from '../screens.js';
import type { Theme } from '../theme.js';
import { PromptArea } from './PromptArea.js';

function remark({ view, judged, flip }: ReplayState, theme: Theme): string {
  if (flip === 0) return 'The cards are dealt.';
  if (!judged) return `Try ${view.tries + 1}: ${nameOf(view, view.turn)} turns a card.`;
  const opening = `Try ${judged.number}:`;
  if (judged.verdict === 'slip') {
    return `${opening} ${theme.alert(' Slip: ')} ${missedMatch(judged, view.rules, theme.lettering)}`;
  }
  const lucky = theme.fill(2)(` ${theme.glyphs.star} Lucky match! `);
  return `${opening} ${judged.verdict === 'lucky' ? lucky : tryVerdict(view)}`;
}

export function ReplayPrompt({ screen }: { readonly screen: ReplayScreen }): ReactElement {
  const theme = useTheme();
  const state = useStore(screen.store);
  const position = `Flip ${state.flip} of ${state.flips}${state.playing ? ', playing' : ''}`;
  const note =
    state.flip === state.flips ? theme.strong(headline(screen.result)) : theme.muted(position);
  return <PromptArea wordings={[remark(state, theme)]} note={note} />;
}
