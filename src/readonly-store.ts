import type { StoreApi } from 'zustand/vanilla';

/** A store without `setState`: its state changes only through its own commands. */
export type ReadonlyStore<State> = Pick<
  StoreApi<State>,
  'getState' | 'getInitialState' | 'subscribe'
>;
