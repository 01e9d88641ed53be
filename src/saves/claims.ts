import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../problem.js';
import { readRegularFile } from '../system/read-file.js';
import { namesIn } from './folders.js';

// A game being played is marked by a file, open/ID.PID. Lock libraries let a dead owner's
// lock lapse only after seconds; going by process, a killed game can be resumed at once.

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

export interface Claims {
  mark(id: string): void;
  /** Marks a game unless another process has it, and then gives that process's mark. */
  claim(id: string): { heldBy: string } | undefined;
  release(id: string): void;
}

export function createClaims(home: string, now: () => number): Claims {
  const folder = join(home, 'open');
  const ownMark = (id: string): string => join(folder, `${id}.${process.pid}`);

  /** Linux names each start of the machine. Elsewhere the uptime shows some restarts. */
  const thisBoot = (): string =>
    ifPossible(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')) ?? `${uptime()}`;

  /**
   * Process numbers are used again after a restart, so a mark from before it is dead. The calendar
   * can jump, and is used only for the empty marks of older releases.
   */
  function isLive(mark: string): boolean {
    const boot = ifPossible(() => readRegularFile(mark).toString());
    const isSinceRestart =
      boot === ''
        ? statSync(mark).mtimeMs > now() - uptime() * 1000
        : boot === thisBoot() || Number(boot) <= Number(thisBoot());
    return isSinceRestart && isRunning(Number(/\.([1-9]\d*)$/.exec(mark)?.[1]));
  }

  /** A folder that cannot be written holds no marks, and autosave will say so. */
  function ifPossible<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  const mark = (id: string): void =>
    ifPossible(() => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(ownMark(id), thisBoot());
    });
  const release = (id: string): void => ifPossible(() => rmSync(ownMark(id), { force: true }));

  return {
    mark,
    release,
    claim: (id) =>
      ifPossible(() => {
        mark(id);
        const others = namesIn(folder)
          .filter((name) => name.startsWith(`${id}.`))
          .map((name) => join(folder, name))
          .filter((path) => path !== ownMark(id));
        const heldBy = others.find(isLive);
        for (const path of heldBy ? [ownMark(id)] : others) rmSync(path, { force: true });
        return heldBy === undefined ? undefined : { heldBy };
      }),
  };
}
