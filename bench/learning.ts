import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/arrays.js';
import { dayLength } from '../src/system/dates.js';
import { game, median, scratchFolder } from './figures.js';
import { type Probe, startProbe } from './probe.js';

// What a long record of answers costs.

const answersADay = 100;
const listLength = 1000;

/** Each day's answers are in a file of their own, and all are Ann's, on the one list. */
function homeWithAnswers(days: number): { home: string; list: string } {
  const home = scratchFolder();
  const folder = join(home, 'lists');
  const list = join(folder, 'list.txt');
  const pairAt = (row: number): string[] => [`mot ${row}`, `word ${row}`];
  mkdirSync(folder);
  mkdirSync(join(home, 'words'));
  writeFileSync(
    list,
    range(listLength)
      .map((row) => `${pairAt(row).join('\t')}\n`)
      .join(''),
  );
  for (const day of range(days)) {
    const notes = range(answersADay).map((index) => {
      const count = day * answersADay + index;
      const time = Date.now() - (days - day) * dayLength + index * 5000;
      const says = count % 7 === 0 ? 'missed' : 'recalled';
      return {
        person: 'Ann',
        list: 'list.txt',
        folder,
        pair: pairAt(count % listLength),
        side: 0,
        time,
        says,
      };
    });
    const file = { format: 'memory-words', version: 3, notes };
    writeFileSync(join(home, 'words', `${day}.json`), JSON.stringify(file));
  }
  return { home, list };
}

/** The launch of a quiz and of the menu, and the processor time of an answer and of a mark in My words. */
export async function withAnswers(days: number, runs: number): Promise<string[]> {
  const { home, list } = homeWithAnswers(days);
  const quizzes: number[] = [];
  const answers: number[] = [];
  const menus: number[] = [];
  const marks: number[] = [];
  async function timeOf(probe: Probe, keys: readonly string[]): Promise<number> {
    const before = probe.processorMilliseconds();
    for (const key of keys) await probe.press(key, 400);
    return (probe.processorMilliseconds() - before) / keys.length;
  }

  for (let run = 0; run < runs; run++) {
    const quiz = await startProbe([game, 'quiz', list, '--players', 'Ann'], home, 'to go');
    quizzes.push(quiz.launch.milliseconds);
    await quiz.press('x', 1000);
    answers.push(
      await timeOf(
        quiz,
        range(3).flatMap(() => ['\r', 'y']),
      ),
    );
    await quiz.close();

    const menu = await startProbe([game], home, 'Daily deal');
    menus.push(menu.launch.untilReady);
    // To Word lists, its first list, and My words.
    for (const key of ['jjjjjjj\r', '\r']) await menu.press(key, 1000 + days);
    await menu.press('jjjjj\r', 1000 + days, 'afresh');
    await menu.press('\x1b[B');
    marks.push(
      await timeOf(
        menu,
        range(5).flatMap(() => ['\x1b[C', '\x1b[D']),
      ),
    );
    await menu.close();
  }
  return [
    `${days * answersADay}`,
    ...[quizzes, answers, menus, marks].map((samples) => `${median(samples).toFixed(0)} ms`),
  ];
}
