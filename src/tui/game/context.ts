import { createContext, useContext } from 'react';
import { useStore } from 'zustand/react';
import type { ReadonlyStore } from '../../readonly-store.js';
import type { BoardState } from '../../store/board-state.js';
import type { GameLayout } from './layout.js';

interface BoardSource {
  /** A live game's store or a replay's. */
  readonly store: ReadonlyStore<BoardState>;
  readonly layout: GameLayout;
}

export const BoardContext = createContext<BoardSource | undefined>(undefined);

function useSource(): BoardSource {
  const source = useContext(BoardContext);
  if (!source) throw new Error('This component must be inside PlayArea');
  return source;
}

/** Subscribes to a part of the game. */
export function useBoard<T>(selector: (state: BoardState) => T): T {
  return useStore(useSource().store, selector);
}

export function useLayout(): GameLayout {
  return useSource().layout;
}
