import { execFileSync, spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import { range } from '../src/arrays.js';
import { deckCalled } from '../src/decks/built-in.js';
import { newGame } from '../src/engine/game.js';
import { apply } from '../src/engine/reducer.js';
import { presetRules } from '../src/engine/rules.js';
import { dealGame } from '../src/games/deal.js';
import type { Plan } from '../src/games/plan.js';
import { listDeck } from '../src/lists/word-list.js';
import { recordPath } from '../src/saves/folders.js';
import { formatRecord } from '../src/saves/record-format.js';
import type { GameRecord, TimedAction } from '../src/saves/record.js';
import { chooseCard } from '../src/strategy/bots.js';
import { botRandomFor, knowledgeOf } from '../src/strategy/knowledge.js';
import { game, median, printMachine, printTable, scratchFolder } from './figures.js';
import { withAnswers } from './learning.js';
import { peakMegabytesIn, startProbe } from './probe.js';

// How time and memory grow with the history, the length of a word list and the games simulated.

const runs = 5;

const classic: Plan = { rules: presetRules('classic'), deck: deckCalled('numbers') };

/** A game played as the medium computer would. */
async function playedGame(index: number, plan: Plan): Promise<GameRecord> {
  const now = Date.UTC(2025, 0, 1) + index * 60_000;
  const record = await dealGame(plan, { now, entropy: () => `${index}` });
  if (!record) throw new Error('The deck has no pairs');
  const random = botRandomFor(record.deal);
  const actions: TimedAction[] = [];
  let state = newGame(record.start);
  while (state.phase.kind !== 'over') {
    const time = actions.length * 1000;
    const action: TimedAction =
      state.phase.kind === 'revealing'
        ? { type: 'conceal', at: time }
        : { type: 'flip', place: chooseCard('medium', knowledgeOf(state), random), at: time };
    actions.push(action);
    state = apply(state, action);
  }
  return { ...record, actions, elapsed: actions.length * 1000 };
}

/** The command's median time and peak memory. */
function measure(home: string, ...args: string[]): string[] {
  const peak = join(home, 'peak.cjs');
  // `resourceUsage().maxRSS` would start from the size of this process, which the child is forked from.
  const status = `require('fs').readFileSync('/proc/self/status', 'utf8')`;
  writeFileSync(peak, `process.on('exit', () => console.log(${status}));`);
  const samples = range(runs).map(() => {
    const began = performance.now();
    const options = { env: { MEMORY_HOME: home }, maxBuffer: Infinity };
    const output = execFileSync(process.execPath, ['-r', peak, game, ...args], options).toString();
    const milliseconds = performance.now() - began;
    return { milliseconds, megabytes: peakMegabytesIn(output) };
  });
  const time = median(samples.map(({ milliseconds }) => milliseconds));
  const memory = median(samples.map(({ megabytes }) => megabytes));
  return [`${time.toFixed(0)} ms`, `${memory.toFixed(0)} MB`];
}

async function homeWith(games: number, plan: Plan): Promise<string> {
  const home = scratchFolder();
  mkdirSync(join(home, 'finished'));
  for (const index of range(games)) {
    const record = await playedGame(index, plan);
    writeFileSync(recordPath(home, 'finished', record), formatRecord(record));
  }
  return home;
}

async function withHistory(games: number): Promise<string[]> {
  const home = await homeWith(games, classic);
  const launches: number[] = [];
  for (let run = 0; run < 3 * runs; run++) {
    const probe = await startProbe([game], home, 'Daily deal');
    launches.push(probe.launch.milliseconds);
    await probe.close();
  }
  return [`${games}`, `${median(launches).toFixed(0)} ms`, ...measure(home, 'stats', '--json')];
}

/** The launch, and the processor time that the result takes after the last card, and then playing again. */
async function withListGames(games: number): Promise<string[]> {
  const texts = range(200).map((row) => [`mot ${row}`, `word ${row}`] as const);
  const rules = { ...classic.rules, seats: [{ name: 'Ann' }] };
  const launches: number[] = [];
  const results: number[] = [];
  const agains: number[] = [];
  const home = await homeWith(games, { rules, deck: listDeck('list.tsv', texts) });
  const list = join(home, 'list.tsv');
  writeFileSync(list, tabbed(texts.length));
  for (let run = 0; run < runs; run++) {
    const args = ['--deck', list, '--players', 'Ann', '--size', '1x2', '--no-animation'];
    const probe = await startProbe([game, ...args, '--reveal', '0'], home, 'quick check');
    launches.push(probe.launch.milliseconds);
    const timeOf = async (key: string): Promise<number> => {
      const before = probe.processorMilliseconds();
      // Reading a long history is silent, and must end before the next key's time begins.
      await probe.press(key, 1000 + games / 2);
      return probe.processorMilliseconds() - before;
    };
    // Past the check and the new words, to the first of two cards.
    for (const key of ['\x1b', '\r', '1 1\r']) await probe.press(key, 400);
    results.push(await timeOf('1 2\r'));
    agains.push(await timeOf('y'));
    await probe.close();
  }
  return [
    `${games}`,
    ...[launches, results, agains].map((times) => `${median(times).toFixed(0)} ms`),
  ];
}

/** The time of one Down in My words. */
async function inMyWords(rows: number): Promise<string[]> {
  const home = scratchFolder();
  mkdirSync(join(home, 'lists'));
  writeFileSync(join(home, 'lists', 'list.txt'), tabbed(rows));
  const probe = await startProbe([game], home, 'Daily deal');
  // To Word lists, its first list, and My words.
  for (const key of ['jjjjjj\r', '\r', 'jjjjj\r']) await probe.press(key, 2000);
  const times: number[] = [];
  for (let key = 0; key < 50; key++) times.push((await probe.press('\x1b[B')).milliseconds);
  const peak = probe.peakMegabytes();
  await probe.close();
  return [`${rows}`, `${median(times).toFixed(1)} ms`, `${peak.toFixed(0)} MB`];
}

const lines = (count: number, line: (row: number) => string): string =>
  range(count)
    .map((row) => `${line(row)}\n`)
    .join('');
const ordinary = (rows: number): string =>
  lines(rows, (row) => `le mot ${row},"word ${row}, a noun"`);
const tabbed = (rows: number): string => lines(rows, (row) => `mot ${row}\tword ${row}`);

/** Ordinary lists, then shapes on which a reader can easily take more than linear time. */
const lists: Readonly<Record<string, () => string>> = {
  '10,000 rows': () => ordinary(10_000),
  '100,000 rows': () => ordinary(100_000),
  '400,000 rows': () => ordinary(400_000),
  '500 tab rows, 50,000 lines without': () =>
    tabbed(500) + lines(50_000, (row) => `more text ${row}`),
  '200,000 blank lines': () => `${ordinary(10)}${'\n'.repeat(200_000)}fin,end`,
  '100,000 uneven rows': () =>
    lines(100_000, (row) => `mot ${row},word ${row}${',x'.repeat(row % 5)}`),
  '200 KB of combining marks': () => `${ordinary(10)}a${'\u0301\u0316'.repeat(50_000)},marks`,
  '20,000 Anki notes with nested clozes': () =>
    `#html:true\n${lines(20_000, (row) => `{{c1::<b>{{c2::mot}}</b> ${row}}}\tword ${row}`)}`,
};

function withList([name, text]: [string, () => string]): string[] {
  const home = scratchFolder();
  const path = join(home, 'list.csv');
  writeFileSync(path, text());
  return [name, ...measure(home, 'deck', path, '--json')];
}

/** The example is in the last row, and only it tells which columns are meant. */
function withExample(rows: number): string[][] {
  const home = scratchFolder();
  const path = join(home, 'list.csv');
  writeFileSync(
    path,
    lines(rows, (row) => `le mot ${row},"word ${row}, a noun",Wort ${row}`),
  );
  const example = `le mot ${rows - 1} = Wort ${rows - 1}`;
  return [
    [`${rows} rows`, 'deck', 'Peak memory'],
    ['Read with --columns', ...measure(home, 'deck', path, '--json', '--columns', '1,3')],
    ['Settled by --example', ...measure(home, 'deck', path, '--json', '--example', example)],
  ];
}

/** Noise, so that it is as hard to decode as a photograph. */
function photograph(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  const create = { width: 4000, height: 3000, channels: 3, background: 'grey', noise } as const;
  return sharp({ create }).jpeg({ quality: 85 }).toBuffer();
}

/** One of 125 tints, since pictures that look the same would not be dealt together. */
function tinted(picture: Buffer, index: number): Sharp {
  const shifts = [1, 5, 25].map((step) => 20 * (Math.floor(index / step) % 5) - 40);
  return sharp(picture).linear([1, 1, 1], shifts).jpeg({ quality: 85 });
}

/** The picture's size, and the median time and peak memory of first launches on its folder. */
async function dealingBeside(picture: string, launches: number): Promise<string[]> {
  const times: number[] = [];
  const peaks: number[] = [];
  for (let run = 0; run < launches; run++) {
    const probe = await startProbe(
      [game, '--deck', dirname(picture)],
      scratchFolder(),
      'pick a card',
    );
    times.push(probe.launch.milliseconds);
    peaks.push(probe.peakMegabytes());
    await probe.close();
  }
  const size = `${(statSync(picture).size / 1e6).toFixed(1)} MB`;
  return [size, `${median(times).toFixed(0)} ms`, `${median(peaks).toFixed(0)} MB`];
}

/** To spare the disk there are 100 different files, and the rest are links to them. */
async function withPhotographs(count: number): Promise<string[]> {
  const folder = scratchFolder();
  const bytes = await photograph();
  const pathOf = (index: number): string => join(folder, `IMG_${index}.jpg`);
  for (const index of range(count)) {
    if (index < 100) await tinted(bytes, index).toFile(pathOf(index));
    else linkSync(pathOf(index % 100), pathOf(index));
  }
  return [`${count}`, ...(await dealingBeside(pathOf(0), runs))];
}

/** It needs `heif-enc`, from libheif, to make the files. */
async function withHeic(): Promise<string[]> {
  const folder = scratchFolder();
  const source = join(scratchFolder(), 'photo.jpg');
  const noise = await photograph();
  for (const index of range(6)) {
    await tinted(noise, index).toFile(source);
    const settings = ['-q', '38', '-p', 'preset=ultrafast'];
    const made = spawnSync('heif-enc', [...settings, '-o', join(folder, `${index}.heic`), source]);
    if (made.error) return ['6 as HEIC', 'needs heif-enc'];
  }
  return ['6 as HEIC', ...(await dealingBeside(join(folder, '0.heic'), 1))];
}

function simulating(games: number): string[] {
  const args = ['simulate', '--games', `${games}`, '--players', 'bot:master,bot:hard'];
  return [`${games}`, ...measure(scratchFolder(), ...args)];
}

const tables: Readonly<Record<string, () => Promise<string[][]>>> = {
  history: async () => [
    ['Saved games', 'Launch to the menu', 'stats', 'Peak memory'],
    await withHistory(0),
    await withHistory(1000),
    await withHistory(10_000),
  ],
  games: async () => [
    ['Word-list games', 'Launch', 'Result screen', 'Playing again'],
    await withListGames(0),
    await withListGames(1000),
    await withListGames(10_000),
  ],
  answers: async () => [
    ['Answers stored', 'Launch of a quiz', 'An answer', 'Launch to the menu', 'A mark'],
    await withAnswers(0, runs),
    await withAnswers(365, runs),
    await withAnswers(3650, runs),
  ],
  words: async () => [
    ['Rows in My words', 'A key', 'Peak memory'],
    await inMyWords(300),
    await inMyWords(30_000),
  ],
  photographs: async () => [
    ['12-megapixel photographs', 'Each', 'Launch to the board', 'Peak memory'],
    await withPhotographs(2000),
    await withHeic(),
  ],
  lists: async () => [['List', 'deck', 'Peak memory'], ...Object.entries(lists).map(withList)],
  example: async () => withExample(100_000),
  simulate: async () => [
    ['Games', 'simulate', 'Peak memory'],
    ...[20_000, 200_000].map(simulating),
  ],
};

const wanted = process.argv.slice(2);
printMachine();
for (const [name, table] of Object.entries(tables)) {
  if (wanted.length === 0 || wanted.includes(name)) printTable(await table());
}
