import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { at, range } from '../src/arrays.js';
import type { PictureChoice } from '../src/config.js';
import { game, printMachine, printTable, quantile, scratchFolder } from './figures.js';
import { startProbe } from './probe.js';

const rounds = Number(process.argv[2] ?? 15);
const movesPerRound = 60;
const flipsPerRound = 8;
const flipsPerGame = 48;
const longRun = 10_000;
const memoryCheckpoints = [1000, 5000, longRun];
const idleSeconds = 5;
/** Milliseconds without output after which a card's animation is taken to be over. */
const animationPause = 80;

/** Both the floor and the game have drawn their cards once they have written this. */
const cardBack = '*';

const up = '\x1b[A';
const down = '\x1b[B';
const right = '\x1b[C';
const left = '\x1b[D';
const circuit = [right, right, right, down, down, down, left, left, left, up, up, up];
const arrowKey = (move: number): string => at(circuit, move % circuit.length);

const solo = (...options: string[]): string[] => [
  game,
  '--players',
  '1',
  '--no-animation',
  ...options,
];
const subjects = [
  { name: 'floor', args: ['bench/floor.cjs'] },
  { name: '4x4', args: solo('--size', '4x4') },
  { name: '12x12', args: solo('--size', '12x12') },
  { name: 'pictures 4x4', args: solo('--deck', 'animals') },
  { name: 'emoji 10x10', args: solo('--deck', 'animals', '--size', '10x10') },
].map((subject) => {
  const samples = (): number[] => [];
  return {
    ...subject,
    cold: samples(),
    launch: samples(),
    move: samples(),
    bytes: samples(),
    flip: samples(),
    memory: samples(),
  };
});
type Subject = (typeof subjects)[number];
type Measure = Exclude<keyof Subject, 'name' | 'args'>;

async function measureRound(subject: Subject): Promise<void> {
  rmSync('dist/cache', { recursive: true, force: true });
  const first = await startProbe(subject.args, scratchFolder(), cardBack);
  subject.cold.push(first.launch.milliseconds);
  await first.close();

  const probe = await startProbe(subject.args, scratchFolder(), cardBack);
  subject.launch.push(probe.launch.milliseconds);
  for (const index of range(movesPerRound)) {
    const { milliseconds, bytes } = await probe.press(arrowKey(index));
    subject.move.push(milliseconds);
    subject.bytes.push(bytes);
  }
  for (const index of range(flipsPerRound)) {
    const { milliseconds } = await probe.press(' ');
    subject.flip.push(milliseconds);
    await probe.press(arrowKey(index));
  }
  subject.memory.push(probe.residentMegabytes());
  await probe.close();
}

function row(label: string, measure: Measure, share: number, unit: string): string[] {
  const floor = quantile(at(subjects, 0)[measure], share);
  const cells = subjects.map((subject, index) => {
    const value = quantile(subject[measure], share);
    if (unit === 'B') return `${value}`;
    const figure = `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`;
    return index === 0 ? figure : `${(value / floor).toFixed(2)}x (${figure})`;
  });
  return [label, ...cells];
}

async function measureLongRun({ name, args }: Subject): Promise<string[]> {
  const probe = await startProbe(args, scratchFolder(), cardBack);
  // The clock starts with the first flip.
  await probe.press(' ');
  const idleBytes = await probe.idle(idleSeconds * 1000);
  const memory: string[] = [];
  for (const index of range(longRun)) {
    await probe.press(arrowKey(index), 1);
    if (memoryCheckpoints.includes(index + 1)) {
      memory.push(`${probe.residentMegabytes().toFixed(1)} MB`);
    }
  }
  await probe.close();
  return [name, (idleBytes / idleSeconds).toFixed(0), ...memory];
}

/** What a terminal with cells of 9 by 18 pixels answers. */
const cellReply = '\x1b[6;18;9t\x1b[?62;4c';

/** Three runs of about a game's worth of flips, with animation on. */
async function measurePictureFlips(
  name: string,
  way: PictureChoice,
  env: object,
): Promise<string[]> {
  const times: number[] = [];
  const bytes: number[] = [];
  for (const round of range(3)) {
    const home = scratchFolder();
    const options = [
      '--players',
      '1',
      '--deck',
      'animals',
      '--seed',
      `${round}`,
      '--pictures',
      way,
    ];
    const probe = await startProbe(
      ['-r', './bench/frame-times.cjs', game, ...options],
      home,
      cardBack,
      env,
    );
    if (way !== 'blocks') await probe.press(cellReply, animationPause);
    for (const index of range(flipsPerGame)) {
      bytes.push((await probe.press(' ', animationPause)).bytes);
      await probe.press(arrowKey(index), animationPause);
    }
    await probe.close();
    const frames = readFileSync(join(home, 'frames'), 'utf8');
    times.push(...frames.split(',').map(Number));
  }
  const figures = [0.5, 0.95, 1].map((share) => `${quantile(times, share).toFixed(1)} ms`);
  return [name, `${times.length}`, ...figures, `${quantile(bytes, 0.5)}`];
}

printMachine();
for (let round = 0; round < rounds; round++) {
  for (const subject of subjects) await measureRound(subject);
}
printTable([
  [`${rounds} rounds`, ...subjects.map(({ name }) => name)],
  row('Launch, median', 'launch', 0.5, 'ms'),
  row('Launch, p95', 'launch', 0.95, 'ms'),
  row('Launch with no cache', 'cold', 0.5, 'ms'),
  row('Arrow key, median', 'move', 0.5, 'ms'),
  row('Arrow key, p95', 'move', 0.95, 'ms'),
  row('Flip, median', 'flip', 0.5, 'ms'),
  row('Flip, p95', 'flip', 0.95, 'ms'),
  row('Bytes a move, median', 'bytes', 0.5, 'B'),
  row('Bytes a move, p95', 'bytes', 0.95, 'B'),
  row('Resident memory', 'memory', 0.5, 'MB'),
]);
printTable([
  ['Picture flip', 'Frames', 'Median', 'p95', 'Slowest', 'Bytes a flip'],
  await measurePictureFlips('Blocks, true colour', 'blocks', { COLORTERM: 'truecolor' }),
  await measurePictureFlips('Blocks, 256 colours', 'blocks', {}),
  await measurePictureFlips('kitty', 'kitty', { COLORTERM: 'truecolor' }),
  await measurePictureFlips('sixel', 'sixel', { COLORTERM: 'truecolor' }),
]);
printTable([
  ['', 'Idle bytes a second', 'After 1,000 moves', '5,000', '10,000'],
  await measureLongRun(at(subjects, 1)),
  await measureLongRun(at(subjects, 2)),
]);
