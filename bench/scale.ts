import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
import { photographHeadings, withHeic, withPhotographs } from './photographs.js';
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
  const args = ['--deck', list, '--players', 'Ann', '--size', '1x2', '--no-animation'];
  const preview = await startProbe([game, ...args], home, 'looks right');
  await preview.press('\r');
  await preview.close();
  for (let run = 0; run < runs; run++) {
    const probe = await startProbe([game, ...args, '--reveal', '0'], home, 'quick check');
    launches.push(probe.launch.milliseconds);
    const timeOf = async (key: string, awaited: string): Promise<number> => {
      const before = probe.processorMilliseconds();
      // Reading a long history is silent, and must end before the next key's time begins.
      await probe.press(key, 1000 + games / 2, awaited);
      return probe.processorMilliseconds() - before;
    };
    // Past the check and the new words, to the first of two cards.
    for (const key of ['\x1b', '\r', '1 1\r']) await probe.press(key, 400);
    results.push(await timeOf('1 2\r', 'Cleared'));
    agains.push(await timeOf('y', 'check'));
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
  for (const key of ['jjjjjj\r', '\r']) await probe.press(key, 2000);
  await probe.press('jjjjj\r', 2000, 'afresh');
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
    photographHeadings,
    await withPhotographs(2000, runs),
    await withHeic(runs),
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
