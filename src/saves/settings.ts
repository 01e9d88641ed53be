import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { presets } from '../config.js';
import type { DeckChoice } from '../decks/choice.js';
import { presetRules, type Rules } from '../engine/rules.js';
import { type BotLevel, botLevels } from '../engine/seats.js';
import { isProblem } from '../problem.js';
import { readLimited, unusable } from '../system/read-file.js';
import { parseStored, rulesSchema } from './schemas.js';

/** What the menu remembers. */
export interface Settings {
  readonly rules: Rules;
  readonly deck: DeckChoice;
  /** The level that "Play the computer" starts. */
  readonly opponent: BotLevel;
}

export const defaultSettings: Settings = {
  rules: presetRules('classic'),
  deck: { deck: presets.classic.deck },
  opponent: 'medium',
};

const identity = { format: 'memory-settings', version: 1, description: 'a settings file' } as const;

const settingsSchema = v.object({
  rules: rulesSchema,
  deck: v.object({
    deck: v.string(),
    columns: v.optional(v.string()),
    header: v.optional(v.boolean()),
    separator: v.optional(v.string()),
    encoding: v.optional(v.string()),
    sheet: v.optional(v.string()),
  }),
  opponent: v.picklist(botLevels),
});

export function settingsPath(home: string): string {
  return join(home, 'settings.json');
}

export function formatSettings(settings: Settings): string {
  const { format, version } = identity;
  return `${JSON.stringify({ format, version, ...settings }, null, 2)}\n`;
}

/** Undefined where there is a file that cannot be used; it is then not to be overwritten. */
export function readSettings(home: string, tell: (notice: string) => void): Settings | undefined {
  const path = settingsPath(home);
  if (!existsSync(path)) return defaultSettings;
  try {
    const parsed = parseStored(readLimited(path).toString('utf8'), identity, settingsSchema);
    if ('cause' in parsed) throw unusable(path, parsed.cause);
    return parsed.value;
  } catch (error) {
    if (!isProblem(error)) throw error;
    tell(`${error.message} Your setup is not remembered until that file is moved away.`);
    return undefined;
  }
}
