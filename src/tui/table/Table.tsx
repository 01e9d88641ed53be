import { type ReactElement, useMemo } from 'react';
import { useStore } from 'zustand/react';
import { instructions } from '../../messages/game.js';
import type { GameScreen, ReplayScreen } from '../screens.js';
import { Board } from './Board.js';
import { TableContext, type TableSource } from './context.js';
import { Header } from './Header.js';
import type { TableLayout } from './layout.js';
import { Prompt } from './Prompt.js';
import { ReplayPrompt } from './ReplayPrompt.js';
import { Scoreboard } from './Scoreboard.js';

interface Props {
  readonly screen: GameScreen | ReplayScreen;
  readonly layout: TableLayout;
}

export function Table({ screen, layout }: Props): ReactElement {
  const isLive = screen.kind === 'game';
  const store: TableSource['store'] = isLive ? screen.round.store : screen.store;
  const source = useMemo(() => ({ store, layout }), [store, layout]);
  const rules = useStore(store, ({ view }) => view.rules);
  const isOpening = useStore(store, ({ view }) => view.tries === 0);
  const instructionsIf = (where: 'beside' | 'below'): string | undefined =>
    isLive && isOpening && layout.arrangement.instructions === where
      ? instructions(rules, screen.round.isFirst)
      : undefined;
  return (
    <TableContext value={source}>
      <Header name={isLive ? 'Memory' : 'Replay'} daily={isLive ? screen.round.daily : undefined} />
      <Board />
      <Scoreboard instructions={instructionsIf('beside')} />
      {isLive ? (
        <Prompt typed={screen.typed} instructions={instructionsIf('below')} />
      ) : (
        <ReplayPrompt screen={screen} />
      )}
    </TableContext>
  );
}
