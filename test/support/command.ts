import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { newHome } from './home.js';
import { pairsInLayout } from './layout.js';
import { memoryBin, type PtyOptions, Session } from './pty.js';
import { needs } from './runs.js';

const words = (args: string | string[]) =>
  typeof args === 'string' ? args.split(' ').filter(Boolean) : args;

export function spawnMemory(
  args: string | string[],
  env: Record<string, string> = {},
  nodeArgs: string[] = [],
) {
  const child = spawn(process.execPath, [...nodeArgs, memoryBin, ...words(args)], {
    env: { ...env, MEMORY_HOME: env.MEMORY_HOME ?? newHome() },
  });
  const result = { stdout: '', stderr: '', status: null as number | null };
  child.stdout.setEncoding('utf8').on('data', (text) => (result.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (result.stderr += text));
  child.stdin.on('error', () => undefined);
  const done = new Promise<typeof result>((resolve) =>
    child.on('close', (status) => resolve({ ...result, status })),
  );
  const printed = (holds: (stdout: string) => boolean) =>
    new Promise<void>((resolve) => {
      const check = () => holds(result.stdout) && resolve();
      child.stdout.on('data', check);
      check();
    });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, done, printed };
}

/** Runs the built command with these lines piped in. */
export function memory(
  args: string | string[],
  lines: string[] = [],
  env: Record<string, string> = {},
) {
  const { child, done } = spawnMemory(args, env);
  child.stdin.end(lines.map((line) => `${line}\n`).join(''));
  return done;
}

export async function pairsOfGame(args: string) {
  return pairsInLayout((await memory(`${args} --debug`)).stdout);
}

export function onTerminal(file: string, args: string[], options: PtyOptions = {}) {
  needs('pty');
  const env = { ...options.env, MEMORY_HOME: options.env?.MEMORY_HOME ?? newHome() };
  const session = new Session(file, args, { ...options, env });
  onTestFinished(async () => void (await session.kill()));
  return session;
}

/** Runs the built command on a pty, and waits for its first screen. */
export async function memoryOnTerminal(
  args: string | string[],
  options: PtyOptions = {},
  first: string | RegExp = 'q quit',
) {
  const session = onTerminal(process.execPath, [memoryBin, ...words(args)], options);
  await session.waitFor(first);
  return session;
}
