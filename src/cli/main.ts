import { CommanderError } from 'commander';
import { causeOf, errorCode, isProblem } from '../common/problem.js';
import { quoted, safeLine } from '../common/safe-text.js';
import { sentence } from '../common/words.js';
import { createProgram } from './program.js';
import { warn } from './system.js';

function usageSentence(error: CommanderError, strayWord: string | undefined): string {
  if (error.code === 'commander.excessArguments' && strayWord !== undefined) {
    return `There is no command ${quoted(strayWord)}.`;
  }
  const text = safeLine(error.message.slice(0, 300))
    .replace(/^error: /, '')
    .replace(/ \((Did you mean .*)\)$/, '. $1');
  return sentence(text.charAt(0).toUpperCase() + text.slice(1));
}

/** Runs the command, and turns whatever goes wrong into a sentence and an exit status. */
export async function main(argv: readonly string[]): Promise<void> {
  const fail = (status: number, message: string): void => {
    warn(message);
    process.exitCode = status;
  };
  // A reader that has seen enough, as `head` does, is no fault.
  process.stdout.on('error', (error) => {
    if (errorCode(error) === 'EPIPE' || errorCode(error) === 'EIO') return;
    fail(1, sentence(`Cannot write the output: ${causeOf(error)}`));
  });
  process.stderr.on('error', () => undefined);

  const program = createProgram();
  try {
    await program.parseAsync(argv, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      const [word] = program.args;
      const isCommand = program.commands.some((command) => command.name() === word);
      if (error.exitCode === 0) return;
      fail(2, `${usageSentence(error, isCommand ? undefined : word)} See "memory --help".`);
    } else if (isProblem(error)) {
      fail(error.kind === 'usage' ? 2 : 1, safeLine(error.message));
    } else {
      fail(1, sentence(`Memory stopped on an unexpected error: ${safeLine(causeOf(error))}`));
    }
  }
}
