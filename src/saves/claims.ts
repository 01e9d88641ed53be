import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../problem.js';
import { readRegularFile } from '../system/read-file.js';
import { ifPossible, namesIn } from './folders.js';
import { privateFile, privateFolder } from './privacy.js';

// A game being played is marked by a file, open/ID.PID. Lock libraries let a dead owner's
// lock lapse only after seconds; going by process, a killed game can be resumed at once.

const pidAtEnd = /\.([1-9]\d*)$/;

/** Linux names each start of the machine. */
function linuxBootId(): string | undefined {
  return ifPossible(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'));
}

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

export function createClaims(home: string, now: () => number, bootId = linuxBootId): Claims {
  const folder = join(home, 'open');
  const ownMark = (id: string): string => join(folder, `${id}.${process.pid}`);

  /** A mark holds the ID of the machine's start, or where there is none, the time. */
  function isSinceRestart(mark: string): boolean {
    const made = ifPossible(() => readRegularFile(mark).toString()) ?? '';
    return made === bootId() || Number(made) > now() - uptime() * 1000;
  }

  /** Process numbers are used again after a restart, so a mark from before it is dead. */
  function isLive(mark: string): boolean {
    const pid = Number(pidAtEnd.exec(mark)?.[1]);
    return isSinceRestart(mark) && isRunning(pid);
  }

  const mark = (id: string): void =>
    ifPossible(() => {
      mkdirSync(folder, { recursive: true, mode: privateFolder });
      writeFileSync(ownMark(id), bootId() ?? `${now()}`, { mode: privateFile });
    });
  const release = (id: string): void => ifPossible(() => rmSync(ownMark(id), { force: true }));

  function claim(id: string): { heldBy: string } | undefined {
    mark(id);
    const others = namesIn(folder)
      .filter((name) => name.startsWith(`${id}.`))
      .map((name) => join(folder, name))
      .filter((path) => path !== ownMark(id));
    const heldBy = others.find(isLive);
    if (heldBy) {
      rmSync(ownMark(id), { force: true });
      return { heldBy };
    }
    for (const deadMark of others) rmSync(deadMark, { force: true });
    return undefined;
  }

  return { mark, release, claim: (id) => ifPossible(() => claim(id)) };
}
