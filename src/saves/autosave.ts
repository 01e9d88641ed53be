import { rm } from 'node:fs/promises';
import { setImmediate as nextTurnOfTheLoop } from 'node:timers/promises';
import { causeOf } from '../problem.js';
import type { Tell } from '../system/notices.js';
import { failedOn, fileProblem } from '../system/read-file.js';
import { safeLine } from '../text/safe-text.js';
import { recordPath } from './folders.js';
import { formatRecord } from './record-format.js';
import type { GameRecord } from './record.js';
import { writeAtomically } from './write.js';

/** `makeContents` is called just before writing. Where it gives nothing, the file stays as it is. */
export type SaveFile = (
  path: string,
  makeContents: () => string | Buffer | undefined,
  onWritten?: (worked: boolean) => void,
) => void;

/** Writes in the background, one file at a time, after the screen has been drawn. */
export interface Autosave {
  /** `onWritten` is told whether each try at writing it worked. */
  saveGame(record: GameRecord, finished: boolean, onWritten: (worked: boolean) => void): void;
  readonly saveFile: SaveFile;
  /** Settles when all is written; undefined when it already is, or when writing fails. */
  pending(): Promise<void> | undefined;
  /** Waits for every write, and tries once more those that failed. */
  flush(): Promise<void>;
}

interface Job {
  write(): Promise<void>;
  readonly onWritten: ((worked: boolean) => void) | undefined;
}

export function createAutosave(home: string, tell: Tell): Autosave {
  /** By what they save: a later job for the same thing replaces an earlier one. */
  const jobs = new Map<string, Job>();
  const failed = new Map<string, Job>();
  let working: Promise<void> | undefined;
  let isFailing = false;
  let hasTold = false;

  async function work(): Promise<void> {
    await nextTurnOfTheLoop();
    for (const [subject, job] of jobs) {
      jobs.delete(subject);
      try {
        await job.write();
        job.onWritten?.(true);
        failed.delete(subject);
        isFailing = false;
      } catch (error) {
        if (jobs.has(subject)) continue;
        failed.set(subject, job);
        job.onWritten?.(false);
        const cause = safeLine(`${causeOf(error)} (${home})`);
        const fault = failedOn(home, error).fault === 'full' ? 'unsaved-full' : 'unsaved';
        if (!hasTold) {
          tell(fileProblem(`Cannot save: ${cause}. The game goes on unsaved.`, home, fault));
        }
        hasTold = true;
        isFailing = true;
      }
    }
    working = undefined;
  }

  function enqueue(subject: string, job: Job): void {
    jobs.set(subject, job);
    working ??= work();
  }

  return {
    saveGame(record, finished, onWritten) {
      async function write(): Promise<void> {
        const path = recordPath(home, finished ? 'finished' : 'unfinished', record);
        await writeAtomically(path, formatRecord(record));
        if (finished) await rm(recordPath(home, 'unfinished', record), { force: true });
      }
      enqueue(`game ${record.id}`, { write, onWritten });
    },
    saveFile(path, makeContents, onWritten) {
      async function write(): Promise<void> {
        const contents = makeContents();
        if (contents) await writeAtomically(path, contents);
      }
      enqueue(path, { write, onWritten });
    },
    pending: () => (isFailing ? undefined : working),
    async flush() {
      await working;
      for (const [subject, job] of failed) {
        if (!jobs.has(subject)) enqueue(subject, job);
      }
      await working;
    },
  };
}
