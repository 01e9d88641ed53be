import { createContext, useContext } from 'react';
import { useStore } from 'zustand/react';
import type { StoreApi } from 'zustand/vanilla';
import type { TableState } from '../../store/table.js';
import type { TableLayout } from './layout.js';

export interface TableSource {
  /** A live game's store or a replay's. */
  readonly store: Pick<StoreApi<TableState>, 'getState' | 'getInitialState' | 'subscribe'>;
  readonly layout: TableLayout;
}

export const TableContext = createContext<TableSource | undefined>(undefined);

function useSource(): TableSource {
  const source = useContext(TableContext);
  if (!source) throw new Error('This component must be inside Table');
  return source;
}

export function useTable<T>(selector: (state: TableState) => T): T {
  return useStore(useSource().store, selector);
}

export function useLayout(): TableLayout {
  return useSource().layout;
}
