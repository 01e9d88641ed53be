import { describe, expect, test } from 'vitest';
import { memory, memoryOnTerminal } from '../support/command.js';
import { hasEnded, standInVoice } from '../support/voices.js';

describe.skipIf(process.platform === 'win32')('--sound', () => {
  test.each(['', '--plain'])(
    'speaks on a terminal (%s), and leaves nothing running',
    async (way) => {
      const { folder, call } = standInVoice();
      const args = `--sound --players Mia,Dad --lang fr ${way}`;
      const session = await memoryOnTerminal(args, { env: { PATH: folder } }, 'Mia');
      const { pid, ...started } = await call(0);
      expect(started).toEqual({ args: '-v fr --stdin', text: 'C’est à Mia.' });
      await session.kill('SIGTERM');
      await hasEnded(pid);
    },
  );

  test('is silent in a pipe and in spoken play', async () => {
    const { folder, calls } = standInVoice();
    await memory('--sound', ['1 1', '1 2'], { PATH: folder });
    const session = await memoryOnTerminal(
      '--sound --screen-reader --players 2',
      { env: { PATH: folder } },
      'First card',
    );
    await session.press('1 1\r', 'Second card');
    await session.kill('SIGTERM');
    expect(calls()).toEqual([]);
  });
});
