import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { limits } from '../config.js';
import { causeOf, isProblem, Problem } from '../problem.js';
import { sentence } from '../text/english.js';
import { safeLine } from '../text/safe-text.js';

const mostBytes = limits.fileMegabytes * 1_000_000;

/** Why a file cannot be used, naming it. */
export function unusable(path: string, cause: string): Problem {
  return new Problem('file', sentence(`Cannot use ${safeLine(path)}: ${safeLine(cause)}`));
}

/** For an argument that may be a name or a path. */
export function meansFile(text: string): boolean {
  return /[./\\]/.test(text) || existsSync(text);
}

/** Reads a whole file, unless it is past the size limit. */
export function readLimited(path: string): Buffer {
  const tooLarge = (): Problem => unusable(path, `it is larger than ${limits.fileMegabytes} MB`);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const stats = fstatSync(descriptor);
    if (stats.size > mostBytes) throw tooLarge();
    // A pipe or a device does not tell its size, so it is read up to the limit.
    const buffer = Buffer.allocUnsafe(stats.isFile() ? stats.size : mostBytes + 1);
    let length = 0;
    for (let read = 1; read > 0 && length < buffer.length; length += read) {
      read = readSync(descriptor, buffer, length, buffer.length - length, null);
    }
    if (length > mostBytes) throw tooLarge();
    return buffer.subarray(0, length);
  } catch (error) {
    throw isProblem(error) ? error : unusable(path, causeOf(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
