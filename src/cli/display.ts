import type { Lettering } from '../messages/lettering.js';

export interface DisplayFlags {
  readonly plain?: boolean;
  readonly screenReader?: boolean;
  readonly ascii?: boolean;
  readonly mouse?: boolean;
}

export interface Display {
  /** `live`: line by line, on a terminal where reveals can be timed and wiped. */
  readonly kind: 'full-screen' | 'live' | 'stream';
  readonly lettering: Lettering;
  readonly mouse: boolean;
  /** The flags that ask for this display again. */
  readonly flags: readonly string[];
}

export function chooseDisplay(flags: DisplayFlags): Display {
  const { env, stdin, stdout } = process;
  const isSpoken = flags.screenReader || env.INK_SCREEN_READER === 'true';
  const isTerminal = stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb';
  return {
    kind: isSpoken || !isTerminal ? 'stream' : flags.plain ? 'live' : 'full-screen',
    lettering: isSpoken ? 'spoken' : flags.ascii ? 'ascii' : 'unicode',
    mouse: flags.mouse ?? true,
    flags: [
      flags.screenReader && '--screen-reader',
      flags.plain && '--plain',
      flags.ascii && '--ascii',
      flags.mouse === false && '--no-mouse',
    ].filter((flag) => typeof flag === 'string'),
  };
}
