import { rm } from 'node:fs/promises';
import { setImmediate as nextTurnOfTheLoop } from 'node:timers/promises';
import { causeOf } from '../problem.js';
import { safeLine } from '../text/safe-text.js';
import { recordPath } from './folders.js';
import { formatRecord } from './record-format.js';
import type { GameRecord } from './record.js';
import { formatSettings, type Settings, settingsPath } from './settings.js';
import { writeAtomically } from './write-file.js';

/** Writes in the background, one file at a time, after the screen has been drawn. */
export interface Autosave {
  saveGame(record: GameRecord, finished: boolean): void;
  saveSettings(settings: Settings): void;
  /** Settles when all is written; undefined when it already is. */
  pending(): Promise<void> | undefined;
  /** Whether the latest write failed. */
  isFailing(): boolean;
}

export function createAutosave(home: string, tell: (notice: string) => void): Autosave {
  /** By what they save: a later job for the same thing replaces an earlier one. */
  const jobs = new Map<string, () => Promise<void>>();
  let working: Promise<void> | undefined;
  let [isFailing, hasTold] = [false, false];

  async function work(): Promise<void> {
    await nextTurnOfTheLoop();
    for (const [subject, job] of jobs) {
      jobs.delete(subject);
      try {
        await job();
        isFailing = false;
      } catch (error) {
        if (jobs.has(subject)) continue;
        const cause = safeLine(`${causeOf(error)} (${home})`);
        if (!hasTold) tell(`Cannot save: ${cause}. The game goes on unsaved.`);
        [isFailing, hasTold] = [true, true];
      }
    }
    working = undefined;
  }

  function enqueue(subject: string, job: () => Promise<void>): void {
    jobs.set(subject, job);
    working ??= work();
  }

  return {
    saveGame: (record, finished) =>
      enqueue(`game ${record.id}`, async () => {
        const path = recordPath(home, finished ? 'finished' : 'unfinished', record);
        await writeAtomically(path, formatRecord(record));
        if (finished) await rm(recordPath(home, 'unfinished', record), { force: true });
      }),
    saveSettings: (settings) =>
      enqueue('settings', () => writeAtomically(settingsPath(home), formatSettings(settings))),
    pending: () => working,
    isFailing: () => isFailing,
  };
}
