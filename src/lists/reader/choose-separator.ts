import { share } from './measures.js';
import { neverInText } from './row.js';
import { scoreSplitter } from './score-splitter.js';
import { bestSides } from './score.js';
import type { Choice } from './source.js';
import { type Splitter, splitterFor, splittersFor } from './splitters.js';
import { type Layout, tableOf } from './table.js';
import { least, margins, trust } from './weights.js';

/** What a splitter made of the sample. Each pair is its two sides with `neverInText` between. */
type Trial = Readonly<{ name: string; trust: number; score: number; pairs: readonly string[] }>;

const sampleLines = 200;
const sampleLineLength = 2000;

const lineEnds = /\n+/;
const pairWithBothSides = new RegExp(`.${neverInText}.`);

/** Tries every splitter on the first lines. A rival scores nearly as well with other pairs. */
export function chooseSeparator(
  body: string,
  layout: Layout,
  declared: string | undefined,
): Choice {
  const firstLines = body.trimEnd().split(lineEnds, sampleLines);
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
    alternatives: [...new Set([...rivals, ...others].map(({ name }) => name))],
    offered: trials.filter(isWorthOffering).map(({ name }) => name),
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
