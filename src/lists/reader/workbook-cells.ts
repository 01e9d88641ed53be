import { format, getFormatDateInfo, isDateFormat } from 'numfmt';
import { dayLength } from '../../system/dates.js';
import { subscript, superscript } from './raised-text.js';
import { childOf, elementsIn, visitElements, type XmlElement } from './xml.js';

/** What the cells of every sheet refer to. */
export interface CellTables {
  readonly sharedTexts: readonly string[];
  /** The number format of each style, where it has one. */
  readonly formats: readonly (string | undefined)[];
  readonly countsFrom1904: boolean;
}

/** As many as a spreadsheet shows, so that 0.1 + 0.2 is 0.3. */
const significantDigits = 15;
const daysFrom1900To1904 = 1462;
/** Excel's own limit. */
const longestFormat = 255;

/** Formats that a workbook gives only by number. 14 and 22 go by the reader's country in Excel. */
const builtInFormats: Readonly<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
};
/** The numbers of the Chinese, Japanese and Korean dates. */
const eastAsianDate = /^(?:2[7-9]|3[016]|5[0-8])$/;
const plainFormat = /^(?:general|@)$/i;

/** `_x000D_` stands for a character that XML cannot hold. */
const escapedCharacter = /_x([\da-f]{4})_/gi;
/** The day that a spreadsheet counts its days from. */
const dayZero = '1899-12-30';
const onlyATime = /^T?(\d\d:.*)/;

export function readSharedTexts(xml: string): string[] {
  const texts: string[] = [];
  visitElements(xml, 'si', (item) => texts.push(richText(item)));
  return texts;
}

export function readFormats(stylesXml: string): (string | undefined)[] {
  const itemsOf = (list: string): XmlElement[] => elementsIn(stylesXml, list)[0]?.children ?? [];
  const ownFormats = new Map(
    itemsOf('numFmts').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return itemsOf('cellXfs').map(({ attributes: { numFmtId = '0' } }) => {
    const builtIn = builtInFormats[eastAsianDate.test(numFmtId) ? '14' : numFmtId];
    const pattern = ownFormats.get(numFmtId) ?? builtIn;
    const isUsable = pattern && pattern.length <= longestFormat && !plainFormat.test(pattern);
    return isUsable ? pattern : undefined;
  });
}

/** A cell as a spreadsheet shows it. An error such as #N/A is no text. */
export function cellText(cell: XmlElement, tables: CellTables): string {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  const value = childOf(cell, 'v')?.text ?? '';
  if (type === 'inlineStr') return richText(childOf(cell, 'is'));
  if (value === '' || type === 'e') return '';
  if (type === 's') return tables.sharedTexts[Number(value)] ?? '';
  if (type === 'b') return `${value === '1'}`;
  if (type === 'd') return isoText(value, tables.formats[Number(style)]);
  if (type === 'str') return unescaped(value);
  return numberText(Number(value), tables.formats[Number(style)], tables);
}

/** A strict workbook writes a date or a time out, with all the errors of its binary fraction. */
function isoText(value: string, given: string | undefined): string {
  const written = value.replace(onlyATime, `${dayZero}T$1`).replace(/(T[^Z]*)$/, '$1Z');
  const hundredths = Math.round((Date.parse(written) - Date.parse(dayZero)) / 10);
  if (Number.isNaN(hundredths)) return value;
  const days = (10 * hundredths) / dayLength;
  const usual = [days >= 1 && 'yyyy-mm-dd', !Number.isInteger(days) && 'h:mm:ss']
    .filter(Boolean)
    .join(' ');
  return format(given ?? (usual || 'h:mm:ss'), days, { throws: false }).trim();
}

function numberText(number: number, pattern: string | undefined, tables: CellTables): string {
  if (pattern === undefined) return `${Number(number.toPrecision(significantDigits))}`;
  // A length of time is the same whichever year the days are counted from.
  const { year, month, day } = isDateFormat(pattern) ? getFormatDateInfo(pattern) : {};
  const isDay = number >= 1 && (year || month || day);
  const shift = isDay && tables.countsFrom1904 ? daysFrom1900To1904 : 0;
  return format(pattern, number + shift, { throws: false }).trim();
}

/** Its own text and that of its runs, without the readings that Japanese Excel adds. */
function richText(element: XmlElement | undefined): string {
  const runs = element?.children.filter(({ name }) => name === 'r') ?? [];
  return [element, ...runs].map(runText).join('');
}

function runText(run: XmlElement | undefined): string {
  const text = unescaped(childOf(run, 't')?.text ?? '');
  const position = childOf(childOf(run, 'rPr'), 'vertAlign')?.attributes.val;
  if (position === 'superscript') return superscript(text);
  return position === 'subscript' ? subscript(text) : text;
}

function unescaped(text: string): string {
  return text.replace(escapedCharacter, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
