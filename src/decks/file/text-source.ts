import { ankiMarkup, fieldCleaner } from './anki-text.js';
import { decode } from './decode.js';
import { share } from './measures.js';
import { readPreamble } from './preamble.js';
import { type ReadingOptions, refusal } from './reading.js';
import { bestSides, scoreSplitter } from './score.js';
import type { Choice, Source } from './source.js';
import { splitterFor, splittersFor } from './splitters.js';
import { type Layout, tableOf } from './table.js';

/** Tries every splitter on the start of the text. A rival scores nearly as well with other pairs. */
function chooseSeparator(body: string, layout: Layout, declared: string | undefined): Choice {
  const lines = body
    .trimEnd()
    .split(/\n+/, 200)
    .map((line) => line.slice(0, 2000));
  // Only favoured, since a spreadsheet may have saved the rows with another separator.
  const stated = declared === undefined ? [] : [{ ...splitterFor(declared), trust: 100 }];
  const trials = [...stated, ...splittersFor(lines)].map((splitter) => {
    const table = tableOf(splitter.split(lines.join('\n'), layout.isAnki ?? false), layout);
    const sides = bestSides(table);
    const pairs = sides.front.texts.map((text, row) => `${text}\0${sides.back.texts[row]}`);
    return { ...splitter, score: scoreSplitter(splitter, table, sides), pairs };
  });
  const best = trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
  const rival = trials
    .filter(({ score, trust }) => score > best.score * (trust < 1 ? 0.8 : 0.55))
    .find(({ pairs }) => share(best.pairs, (pair) => pairs.includes(pair)) < 0.9);
  const offered = trials.filter(({ score, pairs }) => score && pairs.some((it) => /.\0./.test(it)));
  return { used: best.name, rival: rival?.name, offered: offered.map(({ name }) => name) };
}

export async function textSource(bytes: Buffer, options: ReadingOptions): Promise<Source> {
  if (options.sheet !== undefined) throw refusal('--sheet is for an .xlsx workbook');
  const [text, encoding] = await decode(bytes, options.encoding);
  const { body, lineCount, isAnki, reserved, html, columnNames, ...top } = readPreamble(text);
  const choice = chooseSeparator(body, { isAnki, reserved }, top.separator);
  const { name: used, split } = splitterFor(options.separator ?? choice.used);
  const guessedHtml = !html && (isAnki || used === 'tab') && ankiMarkup.test(body);
  const isHtml = html ? html.toLowerCase() !== 'false' : guessedHtml;
  const clean = isAnki || isHtml ? await fieldCleaner(isHtml) : undefined;
  const cells = split(columnNames?.text ?? '', false).flatMap((row) => row.cells);
  const layout = { isAnki, reserved, clean, header: columnNames && { ...columnNames, cells } };
  const rows = split('\n'.repeat(lineCount) + body, isAnki).filter(({ line }) => line > lineCount);
  return { rows, layout, guessedHtml, encoding, separator: { ...choice, used } };
}
