import { join } from 'node:path';
import { at, chunks, entryIn } from '../../arrays.js';
import { sizeHolding, sizeLabel } from '../../engine/size.js';
import { en } from '../../messages/catalogues/en.js';
import { faultLine } from '../../messages/game.js';
import { sectionLines } from '../../messages/sections.js';
import { createPictureCopies } from '../../pictures/copies.js';
import { createDecoders } from '../../pictures/decoders.js';
import { canReadImages } from '../../pictures/decoding.js';
import { folderDeck, folderFaces, leavesSomeOut } from '../../pictures/folder.js';
import { Problem } from '../../problem.js';
import { dataFolder } from '../../saves/folders.js';
import { counted } from '../../text/english.js';
import { safeLine } from '../../text/safe-text.js';
import { installFolder, print, printJson, showProgress, systemClock } from '../system.js';

interface Survey {
  readonly pictures: { readonly name: string; readonly file: string }[];
  readonly skipped: { readonly file: string; readonly reason: string }[];
}

/** Enough to keep every decoder busy. */
const readAtOnce = 6;

/** Decodes every file that has no copy yet, as a deal would, since damage need not show in its header. */
async function survey(folder: string): Promise<Survey> {
  const { pictures, skipped }: Survey = { pictures: [], skipped: [] };
  const home = await dataFolder(process.env).catch(() => folder);
  // This command saves nothing.
  const copies = createPictureCopies(
    home,
    createDecoders(installFolder, systemClock),
    () => undefined,
  );
  const never = new AbortController().signal;
  const firstWith = new Map<string, string>();
  const faces = folderFaces(folder);
  for (const batch of chunks(faces, readAtOnce)) {
    showProgress(en.files.reading(pictures.length + skipped.length, faces.length));
    const outcomes = await Promise.all(
      batch.map(({ text }) => copies.copyOf(join(folder, text), never)),
    );
    batch.forEach(({ text, name = text }, index) => {
      const file = safeLine(text);
      const copy = at(outcomes, index);
      if (typeof copy === 'string') {
        return void skipped.push({ file, reason: en.files.faults[copy] });
      }
      const first = entryIn(firstWith, copy.picture, () => file);
      if (first === file) pictures.push({ name, file });
      else skipped.push({ file, reason: `it is a copy of ${first}.` });
    });
  }
  showProgress();
  return { pictures, skipped };
}

export async function reportFolder(folder: string, asJson: boolean): Promise<void> {
  const { name, capacity } = folderDeck(folder);
  if (!(await canReadImages())) throw new Problem('file', faultLine(name, 'noDecoder', en));
  const { pictures, skipped } = await survey(folder);
  const pairs = Math.min(pictures.length, capacity);
  const largestBoard = pairs > 0 ? sizeLabel(sizeHolding(pairs)) : null;
  if (asJson) return printJson({ pictures, skipped, largestBoard });
  print(
    sectionLines([
      { lines: [largestBoard ? `Boards: up to ${largestBoard}` : en.files.noneUsable(name)] },
      { lines: leavesSomeOut(folder) ? [en.files.moreBelow(name)] : [] },
      {
        heading: `${counted(pictures.length, 'picture')}:`,
        lines: pictures.map((picture) => `  ${picture.name}`),
      },
      {
        heading: `${counted(skipped.length, 'file')} passed over:`,
        lines: skipped.map(({ file, reason }) => `  ${file}: ${reason}`),
      },
    ]),
  );
}
