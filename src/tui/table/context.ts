import { createContext } from 'react';
import { useStore } from 'zustand/react';
import type { BoardState, ReadonlyStore } from '../../store/board-state.js';
import { useProvided } from '../context.js';
import type { TableLayout } from './layout.js';

export interface TableSource {
  /** A live game's store or a replay's. */
  readonly store: ReadonlyStore<BoardState>;
  readonly layout: TableLayout;
}

export const TableContext = createContext<TableSource | undefined>(undefined);

function useSource(): TableSource {
  return useProvided(TableContext, 'Table');
}

export function useTable<T>(selector: (state: BoardState) => T): T {
  return useStore(useSource().store, selector);
}

export function useLayout(): TableLayout {
  return useSource().layout;
}
