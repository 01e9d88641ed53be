import { gained, matchesAny, nonLatinLetter, penalised, share } from './measures.js';
import { filledCells, hasSpaceAfterSeparator, neverInText, type Row, shareEven } from './row.js';
import { bestSides, shareOfRows, type Sides } from './score.js';
import { type Splitter, splitterFor, splittersFor, wordJoiner } from './splitters.js';
import { type Choice, type Layout, type Table, tableOf } from './table.js';
import { bonuses, least, margins, merits, penalties, trust } from './weights.js';

/** What a splitter made of the sample. Each pair is its two sides with `neverInText` between. */
type Trial = Readonly<{ name: string; trust: number; score: number; pairs: readonly string[] }>;

const sampleLines = 200;
const sampleLineLength = 2000;

const manyEmptyLines = /\n{3,}/g;
const pairWithBothSides = new RegExp(`.${neverInText}.`);

/** Tries every splitter on the first lines. A rival scores nearly as well with other pairs. */
export function chooseSeparator(
  body: string,
  layout: Layout,
  declared: string | undefined,
): Choice {
  const firstLines = body.trimEnd().replace(manyEmptyLines, '\n\n').split('\n', sampleLines);
  const lines = firstLines.map((line) => line.slice(0, sampleLineLength));
  const sample = lines.join('\n');
  const favoured =
    declared === undefined ? [] : [{ ...splitterFor(declared), trust: trust.declared }];
  const splitters = [...favoured, ...splittersFor(lines)];
  const trials = splitters.map((splitter) => trySplitter(splitter, sample, layout));
  const best = trials.reduce((leader, trial) => (trial.score > leader.score ? trial : leader));
  const others = trials.filter((trial) => isAnotherReading(trial, best));
  others.sort((a, b) => b.score - a.score);
  const rivals = others.filter((trial) => isClose(trial, best));
  return {
    used: best.name,
    isDoubtful: rivals.length > 0,
    rivals: rivals.map(({ name }) => name),
    alternatives: [...new Set([...rivals, ...others].map(({ name }) => name))],
  };
}

function trySplitter(splitter: Splitter, sample: string, layout: Layout): Trial {
  const table = tableOf(splitter.split(sample, layout.isAnki ?? false), layout);
  const sides = bestSides(table);
  const { front, back } = sides;
  return {
    name: splitter.name,
    trust: splitter.trust,
    score: scoreSplitter(splitter, table, sides),
    pairs: front.texts.map((text, row) => `${text}${neverInText}${back.texts[row]}`),
  };
}

function isClose(trial: Trial, best: Trial): boolean {
  const margin = trial.trust < trust.comma ? margins.lessTrustedRival : margins.rivalSplitter;
  return trial.score > best.score * margin;
}

function isAnotherReading(trial: Trial, best: Trial): boolean {
  if (!isWorthOffering(trial)) return false;
  return share(best.pairs, (pair) => trial.pairs.includes(pair)) < least.pairsInSameReading;
}

function isWorthOffering({ score, pairs }: Trial): boolean {
  return score > 0 && pairs.some((pair) => pairWithBothSides.test(pair));
}

/** It lacks the space that prose has, so in any column it may be the true separator. */
const bareSemicolon = /;\S/;

/** What a cut in the wrong place leaves in either side. */
const leftoversInEitherSide = [
  /[\t|]/,
  bareSemicolon,
  /\D,\S|,[^\s\d]/, // the same for a comma, unless it is in a number such as 1,5
  /^[-–—:=>]+ /m, // the end of a longer separator
  /^\(.*\)$/m, // a whole side in brackets
];

/** These are at home in a definition, but in a front they show that the cut came too late. */
const leftoversInFront = [
  /[=：]|(?<!\d):|:(?!\d)/, // but not the colon of 10:30
  /(?<!\d) [-–—](?: |$)| [-–—](?: \D|$)/, // a dash that stands alone, but not that of 5 - 1
  /[,;]$/,
  /\p{sc=Latin} [a-z.]*\p{sc=Han}/u, // a word and its Chinese meaning, as in `cat n.猫`
];

function hasLeftoverSeparator(front: string, back: string): boolean {
  if (matchesAny(front, leftoversInFront)) return true;
  return matchesAny(`${front}\n${back}`, leftoversInEitherSide);
}

/** A quote at one end of the text, and no other. */
const halfQuoted = /^"[^"]*$|^[^"]*"$/;

function hasTornQuotes(front: string, back: string): boolean {
  return halfQuoted.test(front) || halfQuoted.test(back);
}

function tidinessOf({ front, back, others }: Sides): number {
  const isInOthers = (row: number): boolean =>
    others.some(({ texts }) => bareSemicolon.test(texts[row] ?? ''));
  const leftovers = shareOfRows(
    front,
    back,
    (frontText, backText, row) => hasLeftoverSeparator(frontText, backText) || isInOthers(row),
  );
  const torn = shareOfRows(front, back, hasTornQuotes);
  return penalised(penalties.leftoverSeparator, leftovers) * penalised(penalties.tornQuotes, torn);
}

/** Only one of the two is a question, or only one is in another script. */
function lookUnalike(front: string, back: string): boolean {
  if (front.endsWith('?') !== back.endsWith('?')) return true;
  return nonLatinLetter.test(front) !== nonLatinLetter.test(back);
}

const letter = /\p{L}/u;

function onlyOneHasLetters(front: string, back: string): boolean {
  return letter.test(front) !== letter.test(back);
}

/** Any list can be taken two lines at a time, and many can be cut at a hyphen or a space. */
function twoSidesBonus(name: string, table: Table, { front, back }: Sides): number {
  if (name === 'space') {
    const hasSureHeader = table.header !== undefined && !table.doubtfulTop;
    const evidence = hasSureHeader ? 1 : shareOfRows(front, back, onlyOneHasLetters);
    return 1 + bonuses.spaceBetweenSides * evidence ** bonuses.nearlyAllPower;
  }
  if (name === 'headings') {
    return 1 + bonuses.unlikeSides * share(back.texts, (text) => !text.includes('\n'));
  }
  if (name !== 'line' && !wordJoiner.test(name)) return 1;
  return 1 + bonuses.unlikeSides * shareOfRows(front, back, lookUnalike) ** bonuses.nearlyAllPower;
}

/** The names of the splitters whose separator is at home in a time, a fraction or a sum. */
const signInNumbers = /^colon$|^ ?[-–+×÷/^:*] ?$/;
const endsInNumber = /(?:^| )\d+$/;
const startsWithDigit = /^\d/;

function isCutInNumber(front: string, back: string): boolean {
  return endsInNumber.test(front) && startsWithDigit.test(back);
}

/** The names of the splitters whose separator is common in prose. */
const prosePunctuation = /comma|semicolon/;

const signBesideGap = /(?:\S\s+[-–—=]+|\S\s*[:：])\s*\t|\t\s*(?:[-–—=]+>?|[:：]) +\S/;

/** A tab at the end of a line cannot be seen, and one beside a sign only lines that sign up. */
function isSplitByTabs(row: Row, { isAnki }: Table): boolean {
  const cells = filledCells(row);
  return (
    cells.length > 1 &&
    (isAnki === true || cells.length > 2 || !signBesideGap.test(cells.join('\t')))
  );
}

/** How well a splitter fits, going by the table that it made. */
export function scoreSplitter({ name, trust }: Splitter, table: Table, sides: Sides): number {
  const rows = table.titles.concat(table.header ?? [], table.data);
  const isSplit = (row: Row): boolean =>
    name.startsWith('tab') ? isSplitByTabs(row, table) : row.cells.length > 1;
  const splitRows = name === 'none' ? rows : rows.filter(isSplit);
  const shareSplit = splitRows.length / Math.max(1, rows.length);

  const shareProse = prosePunctuation.test(name) ? share(rows, hasSpaceAfterSeparator) : 0;
  const shareInNumbers = signInNumbers.test(name)
    ? shareOfRows(sides.front, sides.back, isCutInNumber)
    : 0;

  return (
    trust *
    shareSplit *
    gained(merits.evenRows, shareEven(splitRows)) *
    gained(merits.goodSides, sides.front.score, sides.back.score) *
    tidinessOf(sides) *
    penalised(penalties.cutInProse, shareProse) *
    penalised(penalties.cutInNumber, shareInNumbers) *
    twoSidesBonus(name, table, sides)
  );
}
