import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { isProblem } from '../problem.js';
import type { Tell } from '../system/notices.js';
import { readRegularFile } from '../system/read-file.js';
import type { SaveFile } from './autosave.js';
import { mergeSettings } from './merge-settings.js';
import { fromOldSettings, fromVersion4, oldSettingsSchema } from './old-settings.js';
import { parseStored, refusalOf } from './schemas.js';
import { defaultSettings, type Settings, settingsSchema } from './settings.js';

const identity = { format: 'memory-settings', version: 5, description: 'a settings file' } as const;
const fileSchema = v.variant('version', [
  v.object({ version: v.picklist([4, 5]), ...settingsSchema.entries }),
  oldSettingsSchema,
]);

function settingsPath(home: string): string {
  return join(home, 'settings.json');
}

/** Undefined where there is a file that cannot be used; it is then not to be overwritten. */
function readSettings(home: string, tell: Tell): Settings | undefined {
  const path = settingsPath(home);
  if (!existsSync(path)) return defaultSettings;
  try {
    const text = readRegularFile(path).toString('utf8');
    const parsed = parseStored(text, identity, fileSchema);
    if ('cause' in parsed) throw refusalOf(path, parsed);
    const { value } = parsed;
    const settings = 'setups' in value ? v.parse(settingsSchema, value) : fromOldSettings(value);
    return value.version === identity.version ? settings : fromVersion4(settings);
  } catch (error) {
    if (!isProblem(error)) throw error;
    error.message += ' Your setup is not remembered until that file is moved away.';
    tell(error);
    return undefined;
  }
}

/** For before a run is set up. The run itself tells of a file that cannot be used. */
export function startsSpoken(home: string): boolean {
  return readSettings(home, () => undefined)?.isSpoken ?? false;
}

/** The settings of this run. Each change is saved, beside those that other windows have made. */
export function createSettings(home: string, tell: Tell, save: SaveFile): StoreApi<Settings> {
  const settings = createStore<Settings>(() => readSettings(home, tell) ?? defaultSettings);
  let lastSaved = settings.getState();
  let beingSaved = lastSaved;

  function fileText(): string | undefined {
    const stored = readSettings(home, tell);
    if (!stored) return undefined;
    beingSaved = settings.getState();
    const merged = mergeSettings({ before: lastSaved, here: beingSaved, stored });
    const { format, version } = identity;
    return `${JSON.stringify({ format, version, ...merged }, null, 2)}\n`;
  }

  function onWritten(worked: boolean): void {
    if (worked) lastSaved = beingSaved;
  }

  settings.subscribe(() => save(settingsPath(home), fileText, onWritten));
  return settings;
}
