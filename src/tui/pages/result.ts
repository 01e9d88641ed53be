import { at } from '../../arrays.js';
import { outcomeOf } from '../../engine/outcome.js';
import { isSolo } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { nameOf } from '../../messages/game.js';
import { headline, resultSections, shareLine } from '../../messages/result.js';
import type { Round } from '../../store/host.js';
import { tabulate } from '../../text/width.js';
import { gameScreen } from '../open.js';
import type { PageScreen } from '../screens.js';
import type { Theme } from '../theme.js';
import type { Ui } from '../ui.js';
import { pageLines } from './layout.js';
import { reviewPage } from './review.js';
import { menuAction } from './to-menu.js';

// `*` stands for a star.
const trophies = {
  unicode: [
    '*    ▄▄█████████▄▄    *',
    '  * █ ▐███████▌ █ *',
    '*    ▀▄▄█████▄▄▀    *',
    '   *     ▐█▌     *',
    '▄▄███▄▄',
  ],
  ascii: [
    '*    .-=========-.    *',
    '  * (_|         |_) *',
    "*     '.       .'     *",
    "   *    '-. .-'    *",
    '_|_|_',
  ],
} as const;

function trophy(hue: number, theme: Theme): string[] {
  let stars = 0;
  return trophies[theme.lettering].map((line) =>
    line
      .trim()
      .split(/(\*)/)
      .map((part) => (part === '*' ? theme.ink(++stars)(theme.glyphs.star) : theme.ink(hue)(part)))
      .join(''),
  );
}

/** The best score first, each with its pile of pairs. */
function standings(view: View, width: number, theme: Theme): string[] {
  const rows = [...view.scores.entries()]
    .sort(([, a], [, b]) => b - a)
    .map(([seat, score]) => {
      const pile = at(theme.glyphs.seatMarks, seat).repeat(Math.min(score, width - 30));
      return [nameOf(view, seat), `${score}`, pile].map((cell) => theme.ink(seat)(cell));
    });
  return isSolo(view.rules) ? [] : tabulate(rows, [1]);
}

export function resultPage(ui: Ui, round: Round): PageScreen {
  const { theme } = ui;
  const result = round.result();
  ui.store.setState(({ farewell }) => ({ farewell: shareLine(result) ?? farewell }));
  const outcome = outcomeOf(result.view);
  const hue = outcome.kind === 'win' ? outcome.seat : outcome.kind === 'draw' ? 4 : 0;
  return {
    kind: 'page',
    keys: 'result',
    banner: trophy(hue, theme),
    title: theme.fill(hue)(` ${headline(result)} `),
    question: theme.strong('Play again? (y/n)'),
    scroll: 0,
    lines: (width) =>
      pageLines(
        [
          { lines: standings(result.view, width, theme) },
          ...resultSections(result, theme.lettering),
        ],
        theme,
      ),
    actions: {
      again: async () => ui.reset(gameScreen(await round.playAgain())),
      quit: ui.quit,
      review: () => ui.push(reviewPage(ui, result)),
      ...menuAction(ui),
    },
  };
}
