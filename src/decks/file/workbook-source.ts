import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import { type ReadingOptions, refusal } from './reading.js';
import type { Source } from './source.js';
import { tableOf } from './table.js';

export async function workbookSource(bytes: Buffer, { sheet }: ReadingOptions): Promise<Source> {
  const all = await (await import('./workbook.js')).readSheets(bytes);
  const sheets = all.map((one) => ({
    ...one,
    width: tableOf(one.rows, {}).columnsWithText.length,
  }));
  const [first, second] = sheets.filter(({ width }) => width > 1);
  const offered = sheets.filter(({ width }) => width > 0).map(({ name }) => name);
  const wanted = sheet ?? first?.name ?? offered[0] ?? '1';
  const named = all.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const { name: used, rows = [] } = named ?? all[Number(wanted) - 1] ?? {};
  const names = listed(all.map(({ name }) => quoted(name)));
  if (used === undefined) throw refusal(`it has no sheet ${quoted(wanted)}, only ${names}`);
  return { rows, layout: {}, sheet: { used, rival: second?.name, offered } };
}
