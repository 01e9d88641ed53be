import type { Autosave } from './autosave.js';
import { defaultSettings, readSettings, type Settings } from './settings.js';

/** The settings of this run, read when first needed and saved as they change. */
export interface Preferences {
  get(): Settings;
  change(changes: Partial<Settings>): void;
}

export function createPreferences(
  home: string,
  tell: (notice: string) => void,
  save: Autosave['saveSettings'] | undefined,
): Preferences {
  let state: { settings: Settings; mayOverwrite: boolean } | undefined;
  function load(): NonNullable<typeof state> {
    if (state) return state;
    const stored = readSettings(home, tell);
    state = { settings: stored ?? defaultSettings, mayOverwrite: stored !== undefined };
    return state;
  }
  return {
    get: () => load().settings,
    change(changes) {
      const loaded = load();
      loaded.settings = { ...loaded.settings, ...changes };
      if (loaded.mayOverwrite) save?.(loaded.settings);
    },
  };
}
