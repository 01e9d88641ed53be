import { causeOf, errorCode } from '../problem.js';
import { sentence } from '../text/safe-text.js';
import { createProgram } from './program.js';
import { exitStatus, fail, reportFailure } from './usage.js';

/** A reader that has seen enough, as `head` does, is no fault. */
function watchOutput(): void {
  process.stdout.on('error', (error) => {
    if (errorCode(error) === 'EPIPE' || errorCode(error) === 'EIO') return;
    fail(exitStatus.failure, sentence(`Cannot write the output: ${causeOf(error)}`));
  });
  process.stderr.on('error', () => undefined);
}

export async function main(argv: readonly string[]): Promise<void> {
  watchOutput();
  const program = createProgram();
  try {
    await program.parseAsync(argv, { from: 'user' });
  } catch (error) {
    reportFailure(program, error);
  }
}
