import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { errorCode } from '../problem.js';

/** The ways in which a game is ended from outside, gathered into one signal. */
interface Stop {
  readonly signal: AbortSignal;
  /** Sets the exit status for a signal, or throws the crash that stopped the game. */
  readonly conclude: () => void;
}

/** The exit status that shells give a program ended by this signal. */
const statusFor = (name: NodeJS.Signals): number => 128 + constants.signals[name];

export function watchForStop(): Stop {
  const controller = new AbortController();
  let status = 0;
  let crash: Error | undefined;
  const terminalStreams = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  const on = (name: NodeJS.Signals, listener: () => void): void => {
    if (name in constants.signals) process.on(name, listener);
  };

  // Ctrl-C is a way to quit, and so ends with status 0.
  on('SIGINT', () => controller.abort());
  for (const name of ['SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const) {
    on(name, () => {
      status = statusFor(name);
      controller.abort();
    });
  }
  // Passing the file size limit should fail one write; Ink's signal hooks would make it fatal.
  on('SIGXFSZ', () => undefined);
  process.stdout.on('error', () => controller.abort());
  process.on('uncaughtException', (error) => {
    if (errorCode(error) !== 'EIO') crash ??= error;
    controller.abort();
  });

  return {
    signal: controller.signal,
    conclude() {
      const isHungUp = terminalStreams.some(
        (descriptor) => status === statusFor('SIGHUP') || !isatty(descriptor),
      );
      // Node aborts if it exits with its terminal gone, and dies cleanly by the signal itself.
      if (isHungUp && process.platform !== 'win32') {
        process.removeAllListeners('SIGHUP');
        process.kill(process.pid, 'SIGHUP');
      }
      if (crash) throw crash;
      process.exitCode = status;
    },
  };
}
