import { type Context, createContext, useContext } from 'react';
import { useStore } from 'zustand/react';
import type { Theme } from './theme.js';
import type { Ui, UiState } from './ui.js';

export const UiContext = createContext<Ui | undefined>(undefined);

export function useProvided<T>(context: Context<T | undefined>, provider: string): T {
  const value = useContext(context);
  if (!value) throw new Error(`This component must be inside ${provider}`);
  return value;
}

export function useUi(): Ui {
  return useProvided(UiContext, 'App');
}

/** The selector must give a stable value: a fresh object each time would render without end. */
export function useUiState<T>(selector: (state: UiState) => T): T {
  return useStore(useUi().store, selector);
}

export function useTheme(): Theme {
  return useUi().theme;
}
