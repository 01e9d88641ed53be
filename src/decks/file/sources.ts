import { Problem } from '../../problem.js';
import { listed } from '../../text/english.js';
import { quoted } from '../../text/safe-text.js';
import { ankiMarkup, fieldCleaner } from './anki-text.js';
import { decode, encodings } from './decode.js';
import { doubt } from './doubts.js';
import { share } from './measures.js';
import { readPreamble } from './preamble.js';
import type { Reading, ReadingOptions } from './reading.js';
import { bestSides, fit, near } from './score.js';
import { type Splitter, splitterFor, splittersFor } from './splitters.js';
import { type Layout, plainLayout, type Row, tableOf } from './table.js';

/** A file as rows, with the choices that were made on the way. */
export interface Source extends Pick<
  Reading,
  'encoding' | 'separator' | 'sheet' | 'doubts' | 'notes'
> {
  readonly rows: readonly Row[];
  readonly layout: Layout;
  readonly choices: Omit<Reading['preview'], 'rows'>;
}

type Trial = Readonly<{ splitter: Splitter; score: number; pairs: string[] }>;

/** Every splitter, tried on the start of the text. */
function trials(body: string, layout: Layout): Trial[] {
  const lines = body.split(/\n+/, 200).map((line) => line.slice(0, 2000));
  return splittersFor(lines).map((splitter) => {
    const table = tableOf(splitter.split(lines.join('\n'), layout.isAnki), layout);
    const sides = bestSides(table);
    const pairs = sides.front.texts.map((text, row) => `${text}\0${sides.back.texts[row]}`);
    return { splitter, score: fit(splitter, table, sides), pairs };
  });
}

export async function textSource(bytes: Buffer, options: ReadingOptions): Promise<Source> {
  if (options.sheet !== undefined) throw new Problem('file', '--sheet is for an .xlsx workbook');
  const { text, encoding, doubts } = await decode(bytes, options.encoding);
  const { body, lineCount, isAnki, reserved, html, columnNames, separator } = readPreamble(text);
  const tried = trials(body, { isAnki, reserved });
  const [best, ...others] = tried.toSorted((a, b) => b.score - a.score);
  // A spreadsheet may have saved the rows with another separator than their top line declares.
  const splits = (name: string): boolean =>
    splitterFor(name)
      .split(body.slice(0, 50_000), isAnki)
      .some(({ cells }) => cells.length > 1);
  const said = options.separator ?? (separator && splits(separator) ? separator : undefined);
  const { name, split } = said === undefined && best ? best.splitter : splitterFor(said ?? 'none');
  const rival = others.find(
    ({ score, pairs }) =>
      best && score >= best.score * near && share(best.pairs, (pair) => pairs.includes(pair)) < 0.9,
  )?.splitter.name;
  if (rival && said === undefined && name !== 'none') {
    const message = `Its lines were split by "${name}", but "${rival}" fits them too.`;
    doubts.push(doubt('separator', message, 'separator', rival));
  }
  const guessedHtml = html === undefined && (isAnki || name === 'tab') && ankiMarkup.test(body);
  const clean = isAnki || guessedHtml ? await fieldCleaner(html ?? guessedHtml) : undefined;
  const names = columnNames && {
    line: columnNames.line,
    cells: split(columnNames.text, false)[0]?.cells ?? [],
  };
  const isGuess = options.encoding === undefined && !encoding.startsWith('utf');
  const separators = tried.filter(({ score }) => score > 0).map(({ splitter }) => splitter.name);
  return {
    rows: split('\n'.repeat(lineCount) + body, isAnki).filter(({ line }) => line > lineCount),
    layout: { isAnki, reserved, names, clean },
    encoding,
    separator: name === 'none' ? null : name,
    sheet: null,
    doubts,
    notes: [
      ...(isGuess
        ? [`It was read as ${encoding.replace('w', 'W')}. If letters look wrong, give --encoding.`]
        : []),
      ...(guessedHtml ? ["HTML and sound tags were removed, as from Anki's notes."] : []),
    ],
    choices: {
      separators: [...new Set([...separators, name])],
      encodings: [...new Set([...encodings, encoding])],
      sheets: [],
    },
  };
}

export async function workbookSource(bytes: Buffer, { sheet }: ReadingOptions): Promise<Source> {
  const all = await (await import('./workbook.js')).readSheets(bytes);
  const widths = new Map(all.map((one) => [one, tableOf(one.rows, plainLayout).withText.length]));
  const [filled, [first, second]] = [
    all.filter((one) => widths.get(one)),
    all.filter((one) => (widths.get(one) ?? 0) > 1),
  ];
  const chosen =
    sheet === undefined
      ? (first ?? filled[0] ?? all[0])
      : (all.find(({ name }) => name.toLowerCase() === sheet.toLowerCase()) ??
        all[Number(sheet) - 1]);
  if (!chosen) {
    const names = listed(all.map(({ name }) => quoted(name)));
    throw new Problem(
      'file',
      `it has no sheet ${quoted(sheet ?? '1')}. --sheet can choose from ${names}`,
    );
  }
  const message = `Sheet ${quoted(chosen.name)} was read, but ${quoted(second?.name ?? '')} holds pairs too.`;
  return {
    rows: chosen.rows,
    layout: plainLayout,
    encoding: 'utf-8',
    separator: null,
    sheet: chosen.name,
    doubts: second && sheet === undefined ? [doubt('sheet', message, 'sheet', second.name)] : [],
    notes: [],
    choices: { separators: [], encodings: [], sheets: filled.map(({ name }) => name) },
  };
}
