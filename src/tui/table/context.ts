import { createContext } from 'react';
import { useStore } from 'zustand/react';
import type { ReadonlyStore, TableState } from '../../store/table.js';
import { useProvided } from '../context.js';
import type { TableLayout } from './layout.js';

export interface TableSource {
  /** A live game's store or a replay's. */
  readonly store: ReadonlyStore<TableState>;
  readonly layout: TableLayout;
}

export const TableContext = createContext<TableSource | undefined>(undefined);

function useSource(): TableSource {
  return useProvided(TableContext, 'Table');
}

export function useTable<T>(selector: (state: TableState) => T): T {
  return useStore(useSource().store, selector);
}

export function useLayout(): TableLayout {
  return useSource().layout;
}
