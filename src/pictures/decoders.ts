import type { ChildProcess } from 'node:child_process';
import { once as nextEvent } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { limits } from '../config.js';
import type { Clock } from '../system/clock.js';
import type { ImageFault } from './decoding.js';
import type { Job, Outcome } from './shrink.js';

// Pictures are decoded side by side in other processes, since only a process can be ended at any moment.

/** Gives a picture file's small copy. It rejects as soon as it is stopped. */
export type Decode = (path: string, signal: AbortSignal) => Promise<Buffer | ImageFault>;

/** A phone's picture takes up to 350 MB to decode, so two keep the game within 800. */
const mostDecoders = 2;
/** A process that has had no job for so many milliseconds gives its memory back. */
const longestIdle = 500;

type Queue = <T>(isAlone: boolean, work: () => Promise<T>) => Promise<T>;

/** Does work in the order of asking, in so many lanes. Work that is to be alone takes them all. */
export function createQueue(lanes: number): Queue {
  const waiting: { taken: number; begin: () => void }[] = [];
  let free = lanes;

  function admit(): void {
    while (waiting[0] && waiting[0].taken <= free) {
      free -= waiting[0].taken;
      waiting.shift()?.begin();
    }
  }

  return async (isAlone, work) => {
    const taken = isAlone ? lanes : 1;
    await new Promise<void>((begin) => {
      waiting.push({ taken, begin });
      admit();
    });
    return work().finally(() => {
      free += taken;
      admit();
    });
  };
}

export function createDecoders(installFolder: string, clock: Pick<Clock, 'after'>): Decode {
  const inTurn = createQueue(Math.min(availableParallelism(), mostDecoders));
  const idle = new Map<ChildProcess, NodeJS.Timeout>();

  function dismiss(child: ChildProcess): void {
    clearTimeout(idle.get(child));
    idle.delete(child);
    child.kill('SIGKILL');
  }

  /** The game's end does not wait for it. While it works, the time limit keeps the game alive. */
  async function start(): Promise<ChildProcess> {
    const { fork } = await import('node:child_process');
    const child = fork(join(installFolder, 'dist', 'decoder.cjs'), {
      execArgv: ['--expose-gc'],

      serialization: 'advanced',
      // The decoders print their complaints, which must not reach the screen.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    child.unref();
    child.channel?.unref();
    return child;
  }

  /** A decoder never gives memory back, so a large picture gets a new one, and the idle ones' room. */
  async function decoderFor(isAlone: boolean): Promise<ChildProcess> {
    if (isAlone) [...idle.keys()].forEach(dismiss);
    const [child] = idle.keys();
    if (!child) return start();
    clearTimeout(idle.get(child));
    idle.delete(child);
    return child;
  }

  function ask(child: ChildProcess, job: Job, signal: AbortSignal): Promise<Outcome> {
    const done = new AbortController();
    const until = { signal: AbortSignal.any([signal, done.signal]) };
    const answer = nextEvent(child, 'message', until).then(([outcome]) => outcome as Outcome);
    // The system kills a process that takes too much memory.
    const death = nextEvent(child, 'exit', until).then(([, by]): Outcome =>
      by === 'SIGKILL' ? 'outOfMemory' : 'damaged',
    );
    const timeUp = new Promise<Outcome>((resolve) => {
      // Second by second, so that the time for which a game was suspended does not count.
      function countDown(seconds: number): void {
        if (seconds === 0) resolve('tooSlow');
        else done.signal.onabort = clock.after(1000, () => countDown(seconds - 1));
      }
      countDown(limits.pictureSeconds);
    });
    child.send(job);
    return Promise.race([answer, death, timeUp]).finally(() => done.abort());
  }

  async function decode(
    path: string,
    signal: AbortSignal,
    isAlone = false,
  ): Promise<Buffer | ImageFault> {
    const outcome = await inTurn(isAlone, async (): Promise<Outcome> => {
      signal.throwIfAborted();
      const child = await decoderFor(isAlone);
      // A process that cannot be started or reached is told by an error.
      const answer = await ask(child, { path, isAlone }, signal).catch(
        () => 'outOfMemory' as const,
      );
      const isFit = !isAlone && child.connected && answer !== 'tooSlow' && answer !== 'outOfMemory';
      if (isFit) idle.set(child, setTimeout(() => dismiss(child), longestIdle).unref());
      else dismiss(child);
      signal.throwIfAborted();
      return answer;
    });
    return outcome === 'needsToBeAlone' ? decode(path, signal, true) : outcome;
  }

  return decode;
}
