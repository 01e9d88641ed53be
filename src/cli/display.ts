import { WriteStream } from 'node:tty';
import type { PictureChoice } from '../config.js';
import type { Host } from '../games/host.js';
import {
  type Language,
  languageCalled,
  type Lettering,
  loadWording,
  type Wording,
} from '../messages/wording.js';
import type { ColourDepth } from '../tui/terminal/colours.js';

export interface DisplayFlags {
  readonly plain?: boolean;
  readonly screenReader?: boolean;
  readonly ascii?: boolean;
  readonly unicode?: boolean;
  readonly mouse?: boolean;
  readonly animation?: boolean;
  readonly sound?: boolean;
  readonly pictures?: PictureChoice;
  readonly lang?: Language;
}

export interface Display {
  /** `live`: line by line, on a terminal where reveals can be timed and wiped. */
  readonly kind: 'full-screen' | 'live' | 'stream';
  readonly lettering: Lettering;
  /** A person is at both ends, and can be asked. */
  readonly isAttended: boolean;
  /** With no game described, it opens on the menu. */
  readonly hasMenu: boolean;
}

/** In a locale such as `de_DE.UTF-8@euro`. */
const characterSetPart = /\.([^@]+)/;
const languagePart = /^[a-z]+/i;
const untranslatedLocale = /^(C|POSIX)(\.|$)/;
const utf8Name = /^utf-?8$/i;

const terminalWithoutUnicode = /^(linux|vt\d)/;
const terminalWithoutColour = /^vt\d|^dumb$|-(m|mono)$/;

/** A locale that is unset or `C`, as in most containers, says nothing of the terminal. */
export function needsAscii({ TERM = '', LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG || '';
  const characterSet = characterSetPart.exec(locale)?.[1] ?? 'utf8';
  return terminalWithoutUnicode.test(TERM) || !utf8Name.test(characterSet);
}

/** It passes on the `COLORTERM` of the terminal around it, but not the colours. */
function isGnuScreen({ STY, TMUX, TERM = '' }: NodeJS.ProcessEnv): boolean {
  return Boolean(STY) || (TERM.startsWith('screen') && !TMUX);
}

/**
 * Node is asked only about the variables that switch colour on and off. It is not shown the real
 * `TERM`, since it takes many colour terminals for monochrome by their names.
 */
export function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  const { NO_COLOR, FORCE_COLOR, NODE_DISABLE_COLORS, COLORTERM, TERM = '' } = env;
  if (NO_COLOR || terminalWithoutColour.test(TERM)) return 'none';
  const switches =
    FORCE_COLOR === undefined
      ? { NODE_DISABLE_COLORS: NODE_DISABLE_COLORS || undefined }
      : { FORCE_COLOR };
  const bits = WriteStream.prototype.getColorDepth({ ...switches, TERM: 'xterm-256color' });
  if (bits === 1) return 'none';
  const claimsTrueColour =
    COLORTERM === 'truecolor' || COLORTERM === '24bit' || TERM.endsWith('-direct');
  if (bits === 24) return 'true';
  return claimsTrueColour && !isGnuScreen(env) ? 'true' : 'table';
}

export function chooseDisplay(flags: DisplayFlags): Display {
  const { env, stdin, stdout } = process;
  const isSpoken = flags.screenReader || env.INK_SCREEN_READER === 'true';
  const isAttended = Boolean(stdin.isTTY && stdout.isTTY);
  const canDraw = isAttended && env.TERM !== 'dumb';
  const isAscii = flags.ascii || (stdout.isTTY && !flags.unicode && needsAscii(env));

  function kind(): Display['kind'] {
    if (isSpoken || !canDraw) return 'stream';
    return flags.plain ? 'live' : 'full-screen';
  }

  function lettering(): Lettering {
    if (isSpoken) return 'spoken';
    return isAscii ? 'ascii' : 'unicode';
  }

  return {
    kind: kind(),
    lettering: lettering(),
    isAttended,
    hasMenu: canDraw || (isAttended && Boolean(isSpoken || flags.plain)),
  };
}

/** The first language that gettext would try and the game has. Windows has only `Intl`. */
export function localeLanguage(env: NodeJS.ProcessEnv): Language | undefined {
  const { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = env;
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.PluralRules().resolvedOptions().locale;
  if (untranslatedLocale.test(locale)) return undefined;
  const wishes = [...LANGUAGE.split(':'), locale];
  return wishes.map((wish) => languageCalled(languagePart.exec(wish)?.[0])).find(Boolean);
}

/** Into a pipe it is English unless the flag says otherwise, so that scripts can rely on it. */
export async function chooseWording(flags: DisplayFlags, { settings }: Host): Promise<Wording> {
  const { lettering } = chooseDisplay(flags);
  if (!process.stdout.isTTY) return loadWording(flags.lang ?? 'en', lettering);
  const chosen = flags.lang ?? languageCalled(settings.getState().language);
  return loadWording(chosen ?? localeLanguage(process.env) ?? 'en', lettering);
}

/** The flags that ask for this display again. */
export function flagsFor(flags: DisplayFlags): string[] {
  return [
    flags.screenReader && '--screen-reader',
    flags.plain && '--plain',
    flags.ascii && '--ascii',
    flags.unicode && '--unicode',
    flags.mouse === false && '--no-mouse',
    flags.animation === false && '--no-animation',
    flags.sound !== undefined && (flags.sound ? '--sound' : '--no-sound'),
    flags.pictures && `--pictures ${flags.pictures}`,
    flags.lang && `--lang ${flags.lang}`,
  ].filter((flag) => typeof flag === 'string');
}
