import { test } from 'vitest';

export const isLongRun = process.env.npm_lifecycle_event === 'test:long';

/** These need signals, job control or a POSIX shell. */
export const posixTest = test.skipIf(process.platform === 'win32');
