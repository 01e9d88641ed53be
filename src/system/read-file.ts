import { closeSync, constants, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { limits } from '../config.js';
import { causeOf, isProblem, Problem } from '../problem.js';
import { safeLine, sentence } from '../text/safe-text.js';

const mostBytes = limits.fileMegabytes * 1_000_000;

/** Why a file cannot be used, naming it. */
export function unusable(path: string, reason: string, cause?: unknown): Problem {
  return new Problem('file', sentence(`Cannot use ${safeLine(path)}: ${safeLine(reason)}`), {
    cause,
  });
}

/** For an argument that may be a name or a path. */
export function meansFile(text: string): boolean {
  return /[./\\]/.test(text) || existsSync(text);
}

function read(path: string, mayWait: boolean): Buffer {
  const tooLarge = (): Problem => unusable(path, `it is larger than ${limits.fileMegabytes} MB`);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | (mayWait ? 0 : constants.O_NONBLOCK));
    const stats = fstatSync(descriptor);
    if (!mayWait && !stats.isFile() && !stats.isDirectory())
      throw unusable(path, 'it is not a regular file');
    if (stats.size > mostBytes) throw tooLarge();
    // A pipe or a device does not tell its size, so it is read up to the limit.
    const buffer = Buffer.allocUnsafe(stats.isFile() ? stats.size : mostBytes + 1);
    let length = 0;
    for (let count = 1; count > 0 && length < buffer.length; length += count) {
      count = readSync(descriptor, buffer, length, buffer.length - length, null);
    }
    if (length > mostBytes) throw tooLarge();
    return buffer.subarray(0, length);
  } catch (error) {
    throw isProblem(error) ? error : unusable(path, causeOf(error), error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Reads a whole file, up to the size limit. It never waits, so it cannot hold up a signal. */
export function readRegularFile(path: string): Buffer {
  return read(path, false);
}

/** Waits for a pipe too, so it is only for a command's arguments, before signals are taken over. */
export function readFileOrPipe(path: string): Buffer {
  return read(path, true);
}

/** Whether the same path will give the same file in a later run. */
export function isLasting(path: string): boolean {
  const isDescriptor = /^\/(dev\/(stdin|fd\/)|proc\/)/.test(resolve(path));
  return !isDescriptor && existsSync(path) && statSync(path).isFile();
}
