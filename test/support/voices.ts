import { chmodSync, readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { newHome, writeIn } from './home.js';
/** A folder for PATH with a stand-in program. It notes how it was started, and goes on until it is stopped. */
export function standInVoice(name = 'espeak-ng', ending = 'exec /bin/sleep 60') {
  const folder = newHome();
  const log = writeIn(folder, 'log', '');
  const script = `#!/bin/sh\ntext=$(/bin/cat)\nprintf '%s\\t%s\\t%s\\n' $$ "$*" "$text" >> '${log}'\n${ending}\n`;
  chmodSync(writeIn(folder, name, script), 0o755);
  const calls = () =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split('\t'))
      .map(([pid, args, text]) => ({ pid: Number(pid), args, text }));
  async function call(index: number) {
    await vi.waitFor(() => expect(calls().length).toBeGreaterThan(index), 10_000);
    return calls()[index]!;
  }
  return { folder, calls, call };
}

export const hasEnded = (pid: number) =>
  vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 10_000);
