import { test, TestRunner } from 'vitest';

export const isLongRun = process.env.npm_lifecycle_event === 'test:long';

/** For a test that takes seconds. The quick run and the mutants do without it. */
export const slowTest = test.skipIf(
  process.env.npm_lifecycle_event === 'test:quick' || 'STRYKER_MUTATOR_WORKER' in process.env,
);

export const isWindows = process.platform === 'win32';

/** No signals, no job control, and no POSIX shell with its `ulimit`. */
export const lacksPosix = isWindows;
export const posixTest = test.skipIf(lacksPosix);

const lackingOnWindows = {
  pty: 'Windows redraws what a program writes to a pty',
  links: 'Windows lets only administrators and developers make links',
  mouse: 'Node before 22.17 drops mouse events on Windows',
  'deleted working folder': 'Windows does not delete a folder that a program is in',
};

/** Skips the rest of the running test on a system without this. */
export function needs(ability: keyof typeof lackingOnWindows) {
  TestRunner.getCurrentTest()!.context.skip(isWindows, lackingOnWindows[ability]);
}
