import { CommanderError } from 'commander';
import { causeOf, errorCode, isProblem } from '../problem.js';
import { sentence } from '../text/english.js';
import { safeLine } from '../text/safe-text.js';
import { createProgram } from './program.js';
import { warn } from './system.js';
import { usageMessage } from './usage.js';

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
      if (error.exitCode !== 0) fail(2, usageMessage(program, error));
    } else if (isProblem(error)) {
      fail(error.kind === 'usage' ? 2 : 1, safeLine(error.message));
    } else {
      fail(1, sentence(`Memory stopped on an unexpected error: ${safeLine(causeOf(error))}`));
    }
  }
}
