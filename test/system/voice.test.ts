import { dirname, relative } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createVoice } from '../../src/system/voice.js';
import { newHome, writeIn } from '../support/home.js';
import { hasEnded, standInVoice } from '../support/voices.js';

describe.skipIf(process.platform === 'win32')('the voice', () => {
  function voiceIn(folder: string, platform: NodeJS.Platform = 'linux') {
    const onFailure = vi.fn();
    const voice = createVoice({ PATH: folder }, platform, onFailure);
    onTestFinished(() => voice.stop());
    return { voice, onFailure };
  }

  test.each([
    ['linux', 'espeak-ng', /^-v de --stdin$/],
    ['linux', 'spd-say', /^--pipe-mode --wait --language de$/],
    ['darwin', 'say', /^-v Anna$/],
    ['win32', 'powershell.exe', /^-NoProfile -NonInteractive -Command .*'de-\*'.*UTF8.*Speak/],
  ] as const)(
    'on %s gives %s its text on standard input, without markup',
    async (platform, name, args) => {
      const { folder, call } = standInVoice(name);
      voiceIn(folder, platform).voice.say('!-!SET [[h@l]] <b>Jörg</b> $(x)\n-w, ok?', 'de');
      expect(await call(0)).toMatchObject({
        args: expect.stringMatching(args),
        text: '! !SET h l b Jörg b x w, ok?',
      });
    },
  );

  test.each([
    ['en', 'Samantha'],
    ['es', 'Monica'],
    ['fr', 'Thomas'],
  ])('on a Mac speaks %s as %s', async (language, name) => {
    const { folder, call } = standInVoice('say');
    voiceIn(folder, 'darwin').voice.say('<one>', language);
    expect(await call(0)).toMatchObject({ args: `-v ${name}`, text: 'one' });
  });

  test('stops one sentence for the next, and the last when it is told to', async () => {
    const { folder, call, calls } = standInVoice();
    const { voice, onFailure } = voiceIn(folder);
    voice.say('never begun', 'en');
    voice.say('one', 'en');
    const first = await call(0);
    voice.say('two', 'en');
    const second = await call(1);
    await hasEnded(first.pid);
    voice.stop();
    await hasEnded(second.pid);
    expect([calls().map(({ text }) => text), onFailure.mock.calls]).toEqual([['one', 'two'], []]);
  });

  test('tells of a program that fails or cannot be started', async () => {
    for (const folder of [
      standInVoice('espeak-ng', 'exit 1').folder,
      dirname(writeIn(newHome(), 'espeak-ng', '')),
    ]) {
      const { voice, onFailure } = voiceIn(folder);
      voice.say('one', 'en');
      await vi.waitFor(() => expect(onFailure).toHaveBeenCalledOnce());
    }
  });

  test('tells of nothing where a sentence was said to its end, or no program is there', async () => {
    const { folder, call } = standInVoice('espeak-ng', 'exit 0');
    const voices = [voiceIn(newHome()), voiceIn(folder)];
    for (const { voice } of voices) voice.say('one', 'en');
    await hasEnded((await call(0)).pid);
    expect(voices.map(({ onFailure }) => onFailure.mock.calls)).toEqual([[], []]);
  });

  test('is looked for only in whole paths', () => {
    const { folder } = standInVoice();
    const isFoundIn = (path: string) => voiceIn(path).voice.isInstalled();
    expect([folder, relative('.', folder), newHome()].map(isFoundIn)).toEqual([true, false, false]);
  });
});
