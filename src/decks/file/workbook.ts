import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { limits } from '../../config.js';
import { isProblem, Problem } from '../../problem.js';
import { safeLine } from '../../text/safe-text.js';
import { exportAdvice } from './doubts.js';
import type { Row } from './table.js';

type Sheet = Readonly<{ name: string; rows: Row[] }>;

function requireWithinLimits(bytes: Buffer): void {
  let [size, cells] = [0, 0];
  unzipSync(bytes, { filter: (file) => (size += Math.max(file.size, file.originalSize)) < 0 });
  if (size > limits.unpackedMegabytes * 1_000_000) {
    throw new Problem('file', `it would unpack to more than ${limits.unpackedMegabytes} MB`);
  }
  // The library fills in every cell up to the furthest, however small the file.
  for (const part of Object.values(unzipSync(bytes))) {
    const places = Buffer.from(part)
      .toString('latin1')
      .matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>/]{0,99}(\/?)/g);
    let [width, height] = [1, 0];
    for (const [, letters = '', row, isEmpty] of places) {
      const column = [...letters].reduce(
        (total, letter) => total * 26 + parseInt(letter, 36) - 9,
        0,
      );
      [width, height] = [Math.max(width, isEmpty ? 0 : column), Math.max(height, Number(row))];
    }
    if ((cells += width * height) > limits.workbookCells) {
      throw new Problem('file', `its sheets span more than ${limits.workbookCells} cells`);
    }
  }
}

/** As a spreadsheet shows it: dates without a time of midnight, and numbers to 15 digits. */
function cellText(value: unknown): string {
  if (value instanceof Date) return (value.toJSON() ?? '').replace(/(T00:00:00)?\.\d+Z$/, '');
  if (typeof value === 'number') return `${Number(value.toPrecision(15))}`;
  return typeof value === 'string' ? value : typeof value === 'boolean' ? `${value}` : '';
}

export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  try {
    requireWithinLimits(bytes);
    return (await readXlsxFile(bytes)).map(({ sheet, data }) => ({
      name: safeLine(sheet),
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) })),
    }));
  } catch (error) {
    if (isProblem(error)) throw error;
    throw new Problem('file', `it is a packed file, but no sound .xlsx workbook. ${exportAdvice}`);
  }
}
