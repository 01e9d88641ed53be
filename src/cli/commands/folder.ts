import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { entryIn } from '../../arrays.js';
import { sizeHolding, sizeLabel } from '../../engine/size.js';
import { en } from '../../messages/catalogues/en.js';
import { faultLine } from '../../messages/game.js';
import { sectionLines } from '../../messages/sections.js';
import { canReadImages, readImage, smallCopyOf } from '../../pictures/decoding.js';
import { folderDeck, folderFaces } from '../../pictures/folder.js';
import { Problem } from '../../problem.js';
import { counted } from '../../text/english.js';
import { safeLine } from '../../text/safe-text.js';
import { print, printJson } from '../system.js';

interface Survey {
  readonly pictures: { readonly name: string; readonly file: string }[];
  readonly skipped: { readonly file: string; readonly reason: string }[];
}

/** Decodes every file, as a deal would, since damage need not show in its header. */
async function survey(folder: string): Promise<Survey> {
  const { pictures, skipped }: Survey = { pictures: [], skipped: [] };
  const firstWith = new Map<string, string>();
  for (const { text, name = text } of folderFaces(folder)) {
    const file = safeLine(text);
    const bytes = await readImage(join(folder, text));
    if (typeof bytes === 'string') {
      skipped.push({ file, reason: en.files.faults[bytes] });
      continue;
    }
    if (!(await smallCopyOf(bytes))) {
      skipped.push({ file, reason: en.files.faults.damaged });
      continue;
    }
    const first = entryIn(firstWith, createHash('sha256').update(bytes).digest('hex'), () => file);
    if (first === file) pictures.push({ name, file });
    else skipped.push({ file, reason: `it is a copy of ${first}.` });
  }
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
