import { createNoteFiles, type NoteFiles } from '../learning/note-files.js';
import { createPictureCopies, type PictureCopies } from '../pictures/copies.js';
import { createDecoders } from '../pictures/decoders.js';
import type { ReadonlyStore } from '../readonly-store.js';
import { type Autosave, createAutosave } from '../saves/autosave.js';
import { type Claims, createClaims } from '../saves/claims.js';
import { recordId } from '../saves/record.js';
import { createSettings } from '../saves/settings-file.js';
import type { Settings } from '../saves/settings.js';
import type { Pace } from '../store/pace.js';
import type { Clock } from '../system/clock.js';
import type { Notices } from '../system/notices.js';
import type { Voice } from '../system/voice.js';
import type { WindowSize } from '../system/window.js';
import { createHistory, type History } from './history.js';

export interface HostOptions {
  /** Where everything is saved. */
  readonly home: string;
  /** Where the game's own files are. */
  readonly installFolder: string;
  readonly clock: Clock;
  /** Gives fresh, unguessable text. */
  readonly entropy: () => string;
  readonly notices: Notices;
  readonly pace: Pace;
  readonly animation: boolean;
  readonly voice: Voice;
  /** In place of what the menu remembers, until that is changed. */
  readonly sound?: boolean | undefined;
  readonly debug: boolean;
  /** People are playing, and not a program on a pipe. */
  readonly isAttended: boolean;
  /** The size of the full screen, where there is one. */
  readonly window: () => WindowSize | undefined;
}

/** All that one run of the program can reach. */
export interface Host extends HostOptions {
  readonly settings: ReadonlyStore<Settings>;
  readonly remember: (changes: Partial<Settings>) => void;
  readonly history: History;
  readonly notes: NoteFiles;
  readonly copies: PictureCopies;
  readonly autosave: Autosave;
  readonly claims: Claims;
  /** Puts away what is open, and says how to put away what is opened now. */
  hold(close: Close): void;
  /** Puts away what is open, and waits for the saves. */
  leave(): Promise<string | undefined>;
}

/** Closing a game waits for its saves, and gives its ID where it can now be resumed. */
type Close = () => Promise<string | undefined> | undefined;

export function createHost(options: HostOptions): Host {
  const { home, clock, entropy, debug } = options;
  const { tell } = options.notices;
  const autosave = createAutosave(home, tell);
  const saveFile = debug ? () => undefined : autosave.saveFile;
  const settings = createSettings(home, tell, saveFile);
  let closeOpen: Close | undefined;

  async function leave(): Promise<string | undefined> {
    const closing = closeOpen?.();
    closeOpen = undefined;
    if (closing) return closing;
    await autosave.flush();
    return undefined;
  }

  return {
    ...options,
    settings,
    remember: (changes) => settings.setState(changes),
    history: createHistory(home, tell),
    notes: createNoteFiles(home, () => recordId(clock.now(), entropy()), tell, saveFile),
    copies: createPictureCopies(home, createDecoders(options.installFolder, clock), saveFile),
    autosave,
    claims: createClaims(home, () => clock.now()),
    hold(close) {
      void leave();
      closeOpen = close;
    },
    leave,
  };
}

export function isAnimated({ animation, pace, settings }: Host): boolean {
  return animation && pace === 'animated' && settings.getState().animation;
}
