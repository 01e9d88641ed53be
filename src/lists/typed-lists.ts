import { isUtf8 } from 'node:buffer';
import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { DeckChoice } from '../decks/deck.js';
import type { TextPair } from '../decks/own-deck.js';
import { errorCode } from '../problem.js';
import { namesIn } from '../saves/folders.js';
import { privateFile, privateFolder } from '../saves/privacy.js';
import { writeAtomically } from '../saves/write.js';
import { failedOn, readRegularFile } from '../system/read-file.js';

// A typed list is an ordinary file: UTF-8, a pair a line, with a tab between its sides.

const ending = '.txt';
const typedReading = { separator: 'tab', header: false, encoding: 'utf-8' } as const;
/** A spreadsheet would take a cell that starts like this for a formula. */
const formulaStart = /^[=+\-@]/;

const folderIn = (home: string): string => join(home, 'lists');

export function typedChoice(path: string): DeckChoice {
  return { deck: path, ...typedReading };
}

/** Not where another program has saved it in another encoding: it is then a list like any other. */
export function isTypedList(home: string, path: string, bytes: Buffer): boolean {
  return dirname(resolve(path)) === folderIn(home) && path.endsWith(ending) && isUtf8(bytes);
}

/** In the order of their names. */
export function typedLists(home: string): string[] {
  const folder = folderIn(home);
  const holdsText = (path: string): boolean =>
    Boolean(statSync(path, { throwIfNoEntry: false })?.size);
  try {
    const names = namesIn(folder).filter((name) => name.endsWith(ending));
    return names
      .sort()
      .map((name) => join(folder, name))
      .filter(holdsText);
  } catch {
    // The menu opens all the same, and typing a list then says what is wrong with the folder.
    return [];
  }
}

/** Makes an empty file, so that no other window takes the name. False where one has it already. */
function takeName(path: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: privateFolder });
    writeFileSync(path, '', { flag: 'wx', mode: privateFile });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST' && existsSync(path)) return false;
    throw failedOn(path, error);
  }
}

export function newTypedList(home: string, date: string): string {
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? `-${count}` : '';
    const path = join(folderIn(home), `words-${date}${suffix}${ending}`);
    if (takeName(path)) return path;
  }
}

/** Gives the new path, or nothing where another list has that name. */
export function renameTypedList(path: string, name: string): string | undefined {
  const renamed = join(dirname(path), name.endsWith(ending) ? name : name + ending);
  if (renamed === path) return path;
  if (!takeName(renamed)) return undefined;
  try {
    renameSync(path, renamed);
    return renamed;
  } catch (error) {
    rmSync(renamed, { force: true });
    throw failedOn(path, error);
  }
}

export function removeTypedList(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw failedOn(path, error);
  }
}

/** A space keeps a formula as text in a spreadsheet, and the list reader trims it off again. */
function cell(text: string): string {
  const guarded = formulaStart.test(text) ? ` ${text}` : text;
  return guarded.includes('"') ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

export function lineOf(pair: TextPair): string {
  return pair.map(cell).join('\t');
}

/** Changes the lines that the file has at this moment, whole or not at all. */
export async function changeLines(
  path: string,
  change: (lines: string[]) => string[] | Promise<string[]>,
): Promise<void> {
  const text = readRegularFile(path).toString('utf8');
  const lines = await change(text.split(/\r?\n/).filter((line) => line !== ''));
  try {
    await writeAtomically(path, lines.map((line) => `${line}\n`).join(''));
  } catch (error) {
    throw failedOn(path, error);
  }
}
