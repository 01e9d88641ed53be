import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { limits } from '../../config.js';
import { isProblem } from '../../problem.js';
import { safeLine } from '../../text/safe-text.js';
import { refusal } from './reading.js';
import type { Row } from './row.js';

const { unpackedMegabytes, workbookCells } = limits;
const address = /\sr=["']([A-Z]*)(\d+)["'][^<>/]{0,99}(\/?)/g;

/** The library fills in every cell up to the furthest, however small the file. */
function cellsSpanned(part: Uint8Array): number {
  let [width, height] = [1, 0];
  for (const [, letters = '', row, isEmpty] of Buffer.from(part).toString().matchAll(address)) {
    const column = [...letters].reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0);
    [width, height] = [Math.max(width, isEmpty ? 0 : column), Math.max(height, Number(row))];
  }
  return width * height;
}

/** As a spreadsheet shows it: dates without a time of midnight, and numbers to 15 digits. */
function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/(T00:00:00)?\.\d+Z$/, '');
  if (typeof value === 'number') return `${Number(value.toPrecision(15))}`;
  return typeof value === 'string' || typeof value === 'boolean' ? `${value}` : '';
}

export async function readSheets(bytes: Buffer): Promise<{ name: string; rows: Row[] }[]> {
  try {
    // A filter that passes nothing reads only the directory.
    let size = 0;
    unzipSync(bytes, { filter: (file) => (size += Math.max(file.size, file.originalSize)) < 0 });
    if (size > unpackedMegabytes * 1e6) throw refusal(`it unpacks to over ${unpackedMegabytes} MB`);
    const cells = Object.values(unzipSync(bytes)).reduce((all, one) => all + cellsSpanned(one), 0);
    if (cells > workbookCells) throw refusal(`its sheets span over ${workbookCells} cells`);
    return (await readXlsxFile(bytes)).map(({ sheet, data }) => ({
      name: safeLine(sheet),
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) })),
    }));
  } catch (error) {
    throw isProblem(error) ? error : refusal('it is no sound .xlsx workbook. Export it as text');
  }
}
