import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { spawn } from '@lydell/node-pty';
import { sum } from '../src/arrays.js';
import { ifPossible } from '../src/saves/folders.js';

export interface Response {
  readonly milliseconds: number;
  /** Until the text that was waited for, whatever followed it. */
  readonly untilReady: number;
  readonly bytes: number;
}

/** A program on a 120x40 pty. A response is complete once its output has paused. */
export interface Probe {
  readonly launch: Response;
  /** Fails unless `awaited` is written, so that a changed menu cannot have the wrong screen timed. */
  press(key: string, pause?: number, awaited?: string): Promise<Response>;
  /** The bytes written while nothing is pressed. */
  idle(milliseconds: number): Promise<number>;
  residentMegabytes(): number;
  /** Linux only. */
  peakMegabytes(): number;
  /** The most that it and the processes that it started held together during the launch. Linux only. */
  readonly launchMegabytes: number;
  /** The processor time used so far, by all its threads. Linux only. */
  processorMilliseconds(): number;
  close(): Promise<void>;
}

/** Milliseconds without output after which a response is complete. */
const pauses = { launch: 300, key: 15 };
const answerTimeout = 60_000;

/** From the text of a process's `status` file, on Linux. */
export function peakMegabytesIn(status: string): number {
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
}

/** Milliseconds between two looks at a launch's memory. */
const memoryInterval = 20;

function megabytesWithChildren(pid: string): number {
  const read = (file: string): string =>
    ifPossible(() => readFileSync(`/proc/${pid}/${file}`, 'utf8')) ?? '';
  const own = Number(/VmRSS:\s*(\d+)/.exec(read('status'))?.[1] ?? 0) / 1024;
  const children = read(`task/${pid}/children`).split(' ').filter(Boolean);
  return own + sum(children.map(megabytesWithChildren));
}

/** The launch is not complete, however long it pauses, until `ready` has been written. */
export async function startProbe(
  args: string[],
  home: string,
  ready: string,
  extraEnv = {},
): Promise<Probe> {
  let onData: (data: string) => void = () => undefined;

  const response = (began: number, pause: number, awaited = ''): Promise<Response> =>
    new Promise((resolve, reject) => {
      let written = '';
      let untilReady = Infinity;
      let timer = setTimeout(
        () => reject(new Error(`No answer from ${args.join(' ')}`)),
        answerTimeout,
      );
      onData = (data) => {
        const milliseconds = performance.now() - began;
        written += data;
        if (!written.includes(awaited)) return;
        untilReady = Math.min(untilReady, milliseconds);
        clearTimeout(timer);
        timer = setTimeout(
          () => resolve({ milliseconds, untilReady, bytes: Buffer.byteLength(written) }),
          pause,
        );
      };
    });

  const began = performance.now();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    MEMORY_HOME: home,
    LANG: 'C.UTF-8',
    ...extraEnv,
  };
  const pty = spawn(process.execPath, args, { name: 'xterm-256color', cols: 120, rows: 40, env });
  pty.onData((data) => onData(data));
  const exited = new Promise<void>((resolve) => pty.onExit(() => resolve()));
  let launchMegabytes = 0;
  const watch = setInterval(() => {
    launchMegabytes = Math.max(launchMegabytes, megabytesWithChildren(`${pty.pid}`));
  }, memoryInterval);
  const launch = await response(began, pauses.launch, ready).finally(() => clearInterval(watch));
  return {
    launch,
    launchMegabytes,
    press(key, pause = pauses.key, awaited = '') {
      const answered = response(performance.now(), pause, awaited);
      pty.write(key);
      return answered;
    },
    async idle(milliseconds) {
      let bytes = 0;
      onData = (data) => {
        bytes += Buffer.byteLength(data);
      };
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      return bytes;
    },
    residentMegabytes() {
      const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', `${pty.pid}`]).toString();
      return Number(kilobytes) / 1024;
    },
    peakMegabytes: () => peakMegabytesIn(readFileSync(`/proc/${pty.pid}/status`, 'utf8')),
    processorMilliseconds() {
      const threads = `/proc/${pty.pid}/task`;
      const nanoseconds = (thread: string): number =>
        parseInt(readFileSync(`${threads}/${thread}/schedstat`, 'utf8'));
      return sum(readdirSync(threads).map(nanoseconds)) / 1e6;
    },
    close() {
      pty.write('\x03');
      return exited;
    },
  };
}
