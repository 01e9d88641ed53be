import type { Rules } from '../../engine/rules.js';
import { instructions } from '../../messages/game.js';
import { tabulate } from '../../text/width.js';
import { bindings, keyLabel } from '../bindings.js';
import type { PageScreen } from '../screens.js';
import type { Ui } from '../ui.js';
import { textPage } from './text-page.js';

const words = [
  'A slip: you missed a match that had been shown.',
  'Recall: how many of those matches you took.',
  'A lucky match: its second card had never been shown.',
  'Par: the tries that a perfect memory needs on average.',
];

export function helpPage({ theme }: Ui, rules: Rules, context: 'game' | 'replay'): PageScreen {
  const keys = [...bindings[context], ...bindings.everywhere].map(({ keys, does }) => [
    theme.strong(keys.map((key) => keyLabel(key, theme.glyphs.arrows)).join(' ')),
    does,
  ]);
  return textPage(theme, 'How to play', (width) => [
    { lines: [instructions(rules, true)] },
    { heading: 'Keys', lines: width >= 48 ? tabulate(keys) : keys.map((row) => row.join(': ')) },
    { heading: 'After the game', lines: words },
  ]);
}
