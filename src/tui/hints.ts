import { sum } from '../arrays.js';
import { widthOf } from '../text/width.js';
import { type Binding, bindings, type KeyContext, keyLabel } from './bindings.js';
import type { Screen } from './screens.js';
import type { Theme } from './theme.js';
import { topScreen, type UiState } from './ui.js';

export interface Hint {
  readonly keys: readonly string[];
  readonly label: string;
  readonly does: string;
  readonly x: number;
  readonly width: number;
}

function keyContextOf(screen: Screen): KeyContext {
  if (screen.kind === 'page') return screen.keys;
  return screen.kind === 'game' && screen.typed !== '' ? 'typing' : screen.kind;
}

/** The footer's hints and where they stand. */
export function hintsFor(state: UiState, { glyphs }: Theme): Hint[] {
  const screen = topScreen(state);
  const isOffered = ({ command }: Binding): boolean => {
    if (screen.kind === 'menu' && command === 'back') return state.screens.length > 1;
    return screen.kind !== 'page' || command !== 'menu' || screen.actions?.menu !== undefined;
  };
  const offered: readonly Binding[] = bindings[keyContextOf(screen)].filter(isOffered);
  const all = [...new Set(offered.flatMap(({ hint }) => hint ?? []))].map((does) => {
    const keys = offered.filter(({ hint }) => hint === does).map(({ keys: [first = ''] }) => first);
    const isDrawn = keys.length === 1 || keys.every((key) => key in glyphs.arrows);
    const label = isDrawn ? keys.map((key) => keyLabel(key, glyphs.arrows)).join('') : 'arrows';
    return { keys, label, does, width: widthOf(`${label} ${does}`) };
  });
  const { columns } = state.window;
  const gap = columns < 60 ? 2 : 4;
  const widthOfAll = (hints: typeof all): number =>
    sum(hints.map(({ width }) => width + gap)) - gap;
  const hints = widthOfAll(all) <= columns ? all : all.slice(1);
  const left = Math.floor((columns - widthOfAll(hints)) / 2);
  return hints.map((hint, index) => ({
    ...hint,
    x: left + widthOfAll(hints.slice(0, index)) + gap,
  }));
}
