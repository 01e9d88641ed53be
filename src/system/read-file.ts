import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { limits } from '../config.js';
import { causeOf, errorCode, isProblem, Problem } from '../problem.js';
import { safeLine, sentence } from '../text/safe-text.js';

const dotOrSlash = /[./\\]/;
/** Such as /dev/stdin, or the /dev/fd/63 that a shell gives for `<(command)`. */
const descriptorPath = /^\/(dev\/(stdin|fd\/)|proc\/)/;

/** What is wrong with a file, for a menu to say in the player's language. */
export type FileFault =
  | 'format'
  | 'anki-package'
  | 'too-large'
  | 'no-pairs'
  | 'pictures'
  | 'no-pictures'
  | 'missing'
  | 'denied'
  | 'full'
  | 'damaged'
  | 'newer'
  | 'unsaved'
  | 'unsaved-full'
  | 'open-elsewhere'
  | 'gone';

const systemFaults: Readonly<Record<string, FileFault>> = {
  ENOENT: 'missing',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'denied',
  EDQUOT: 'full',
  ENOSPC: 'full',
};

export interface FileProblem extends Problem {
  readonly path: string;
  readonly fault: FileFault | undefined;
}

export function fileProblem(message: string, path: string, fault?: FileFault): FileProblem {
  return Object.assign(new Problem('file', message), { path, fault });
}

/** Why a file cannot be used, naming it. */
export function unusable(path: string, reason: string, fault?: FileFault): FileProblem {
  const message = sentence(`Cannot use ${safeLine(path)}: ${safeLine(reason)}`);
  return fileProblem(message, path, fault);
}

/** The same, where the system gave the reason. */
export function failedOn(path: string, cause: unknown): FileProblem {
  const fault = systemFaults[errorCode(cause) ?? ''];
  return Object.assign(unusable(path, causeOf(cause), fault), { cause });
}

/** For an argument that may be a name or a path. */
export function meansFile(text: string): boolean {
  return dotOrSlash.test(text) || existsSync(text);
}

/** Reads until the file ends or `size` bytes have come. */
function readUpTo(descriptor: number, size: number): Buffer {
  const buffer = Buffer.allocUnsafe(size);
  let length = 0;
  while (length < size) {
    const count = readSync(descriptor, buffer, length, size - length, null);
    if (count === 0) break;
    length += count;
  }
  return buffer.subarray(0, length);
}

function read(path: string, mayWait: boolean, megabytes: number = limits.fileMegabytes): Buffer {
  const mostBytes = megabytes * 1_000_000;
  const tooLarge = (): Problem => unusable(path, `it is larger than ${megabytes} MB`, 'too-large');
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | (mayWait ? 0 : constants.O_NONBLOCK));
    const stats = fstatSync(descriptor);
    if (!mayWait && !stats.isFile() && !stats.isDirectory()) {
      throw unusable(path, 'it is not a regular file');
    }
    if (stats.size > mostBytes) throw tooLarge();
    // A pipe or a device does not tell its size, so it is read up to the limit.
    const bytes = readUpTo(descriptor, stats.isFile() ? stats.size : mostBytes + 1);
    if (bytes.length > mostBytes) throw tooLarge();
    return bytes;
  } catch (error) {
    throw isProblem(error) ? error : failedOn(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Reads a whole file, up to the size limit. It never waits, so it cannot hold up a signal. */
export function readRegularFile(path: string, megabytes?: number): Buffer {
  return read(path, false, megabytes);
}

/** Enough of a file to tell what kind it is. It never waits either. */
export function readStart(path: string, size: number): Buffer {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return readUpTo(descriptor, size);
  } finally {
    closeSync(descriptor);
  }
}

/** Waits for a pipe too, so it is only for a command's arguments, before signals are taken over. */
export function readFileOrPipe(path: string): Buffer {
  return read(path, true);
}

/** Whether the same path will give the same file in a later run. */
export function isLasting(path: string): boolean {
  const isDescriptor = descriptorPath.test(resolve(path));
  return !isDescriptor && existsSync(path) && statSync(path).isFile();
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The file that a path names under a folder, unless it is missing or leads out, by a link or otherwise. */
export function fileUnder(folder: string, path: string): string | undefined {
  const leadsOut = (from: string, to: string): boolean => {
    const way = relative(from, to);
    return way.split(sep)[0] === '..' || isAbsolute(way);
  };
  const file = resolve(folder, path.replaceAll('\\', '/'));
  if (leadsOut(folder, file) || !existsSync(file)) return undefined;
  const real = realpathSync(file);
  return leadsOut(realpathSync(folder), real) ? undefined : real;
}

/** Windows and macOS give one file for names that differ only in case, or in how an accent is coded. */
export function spellsSameFile(one: string, other: string): boolean {
  const folded = (path: string): string => resolve(path).normalize().toLowerCase();
  if (folded(one) !== folded(other) || !existsSync(one) || !existsSync(other)) return false;
  const first = statSync(one, { bigint: true });
  const second = statSync(other, { bigint: true });
  return first.dev === second.dev && first.ino === second.ino;
}
