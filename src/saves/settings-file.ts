import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { pictureChoices } from '../config.js';
import { builtInDeck } from '../decks/built-in.js';
import { botLevels } from '../engine/seats.js';
import { once } from '../once.js';
import { isProblem } from '../problem.js';
import { readRegularFile, unusable } from '../system/read-file.js';
import type { Autosave } from './autosave.js';
import { mergeSettings } from './merge-settings.js';
import { parseStored, rulesSchema, seatSchema } from './schemas.js';
import { defaultSettings, type Settings } from './settings.js';

const identity = { format: 'memory-settings', version: 3, description: 'a settings file' } as const;

const optionalText = v.optional(v.string());
const deckChoice = v.object({
  deck: v.string(),
  columns: optionalText,
  header: v.optional(v.boolean()),
  separator: optionalText,
  encoding: optionalText,
  sheet: optionalText,
  seen: v.optional(v.number()),
});

const fileSchema = v.object({
  version: v.picklist([1, 2, 3]),
  rules: rulesSchema,
  deck: deckChoice,
  family: v.optional(v.object({ rules: rulesSchema, deck: deckChoice })),
  opponent: v.picklist(botLevels),
  person: optionalText,
  spareSeats: v.optional(v.array(seatSchema), []),
  lists: v.optional(v.array(deckChoice), []),
  checks: v.optional(v.boolean(), true),
  animation: v.optional(v.boolean(), true),
  pictures: v.optional(v.picklist(pictureChoices), 'auto'),
  language: optionalText,
  isSpoken: v.optional(v.boolean(), false),
  hasHeardIntroduction: v.optional(v.boolean(), false),
});

/** Version 1 wrote 1.5 seconds where nobody had chosen a time, and knew only one list. */
function fromVersion1(settings: Settings): Settings {
  const { rules, deck } = settings;
  return {
    ...settings,
    rules: rules.reveal === 1.5 ? { ...rules, reveal: 'auto' } : rules,
    lists: builtInDeck(deck.deck) ? [] : [deck],
  };
}

function settingsPath(home: string): string {
  return join(home, 'settings.json');
}

/** Undefined where there is a file that cannot be used; it is then not to be overwritten. */
function readSettings(home: string, tell: (notice: string) => void): Settings | undefined {
  const path = settingsPath(home);
  if (!existsSync(path)) return defaultSettings;
  try {
    const text = readRegularFile(path).toString('utf8');
    const parsed = parseStored(text, identity, fileSchema);
    if ('cause' in parsed) throw unusable(path, parsed.cause);
    const { version, ...settings } = parsed.value;
    return version === 1 ? fromVersion1(settings) : settings;
  } catch (error) {
    if (!isProblem(error)) throw error;
    tell(`${error.message} Your setup is not remembered until that file is moved away.`);
    return undefined;
  }
}

/** For before a run is set up. The run itself tells of a file that cannot be used. */
export function startsSpoken(home: string): boolean {
  return readSettings(home, () => undefined)?.isSpoken ?? false;
}

/** The settings of this run, read when first needed and saved as they change. */
export interface Preferences {
  get(): Settings;
  change(changes: Partial<Settings>): void;
}

export function createPreferences(
  home: string,
  tell: (notice: string) => void,
  save: Autosave['saveFile'],
): Preferences {
  const asFirstRead = once(() => readSettings(home, tell) ?? defaultSettings);
  let current: Settings | undefined;
  let beingSaved: Settings | undefined;
  let lastSaved: Settings | undefined;

  function get(): Settings {
    return current ?? asFirstRead();
  }

  function fileText(): string | undefined {
    const stored = readSettings(home, tell);
    if (!stored) return undefined;
    beingSaved = get();
    const merged = mergeSettings({ before: lastSaved ?? asFirstRead(), here: beingSaved, stored });
    const { format, version } = identity;
    return `${JSON.stringify({ format, version, ...merged }, null, 2)}\n`;
  }

  function onWritten(worked: boolean): void {
    if (worked) lastSaved = beingSaved;
  }

  return {
    get,
    change(changes) {
      current = { ...get(), ...changes };
      save(settingsPath(home), fileText, onWritten);
    },
  };
}
