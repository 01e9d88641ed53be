import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';

/** The system's own voice. It says one sentence at a time, and nothing waits for it. */
export interface Voice {
  isInstalled(): boolean;
  /** `language` is a code of two letters. */
  say(text: string, language: string): void;
  stop(): void;
}

const macVoices: Readonly<Record<string, string>> = {
  en: 'Samantha',
  de: 'Anna',
  es: 'Monica',
  fr: 'Thomas',
};

const windowsScript = (language: string): string =>
  [
    'Add-Type -AssemblyName System.Speech',
    '$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer',
    `$own = $voice.GetInstalledVoices() | Where-Object { $_.VoiceInfo.Culture.Name -like '${language}-*' }`,
    'if ($own) { $voice.SelectVoice(@($own)[0].VoiceInfo.Name) }',
    '$text = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)',
    '$voice.Speak($text.ReadToEnd())',
  ].join('; ');

/** By program: the arguments with which it speaks its standard input in a language. */
type Programs = Readonly<Record<string, (language: string) => string[]>>;

const usualPrograms: Programs = {
  'espeak-ng': (language) => ['-v', language, '--stdin'],
  'spd-say': (language) => ['--pipe-mode', '--wait', '--language', language],
};

const ownPrograms: Partial<Record<NodeJS.Platform, Programs>> = {
  darwin: { say: (language) => ['-v', macVoices[language] ?? language] },
  win32: {
    'powershell.exe': (language) => [
      '-NoProfile',
      '-NonInteractive',
      '-Command',
      windowsScript(language),
    ],
  },
};

/** Every voice has markup of its own, such as `[[ ]]` or `!-!`, and none can be written without these. */
const signs = /[^\p{L}\p{M}\p{N}.,:?!'’]+/gu;

export function createVoice(
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform,
  onFailure: () => void,
): Voice {
  // A folder such as "." would start a program that lies among the player's files.
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  const findProgram = (): { path: string; args: Programs[string] } | undefined =>
    Object.entries(ownPrograms[platform] ?? usualPrograms)
      .flatMap(([name, args]) => folders.map((folder) => ({ path: join(folder, name), args })))
      .find(({ path }) => existsSync(path));
  let speaking = new AbortController();

  async function speak(text: string, language: string, signal: AbortSignal): Promise<void> {
    const { spawn } = await import('node:child_process');
    // Starting a program takes some milliseconds, so the card is drawn first.
    await setImmediate();
    const program = findProgram();
    if (signal.aborted || !program) return;
    const child = spawn(program.path, program.args(language), {
      env,
      signal,
      killSignal: 'SIGKILL',
      stdio: ['pipe', 'ignore', 'ignore'],
      windowsHide: true,
    });
    child.stdin.on('error', () => undefined).end(`${text.replace(signs, ' ').trim()}\n`);
    const [status] = (await once(child, 'exit')) as [number | null];
    if (status) onFailure();
  }

  return {
    isInstalled: () => findProgram() !== undefined,
    stop: () => speaking.abort(),
    say(text, language) {
      speaking.abort();
      speaking = new AbortController();
      const { signal } = speaking;
      speak(text, language, signal).catch(() => signal.aborted || onFailure());
    },
  };
}
