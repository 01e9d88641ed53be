import type { Settings } from '../saves/settings.js';
import type { Round } from '../store/host.js';
import type { ReplayStore } from '../store/replay-store.js';
import type { Result } from '../store/result.js';
import type { CommandIn } from './bindings.js';
import type { WindowSize } from './terminal/painter.js';

/** Where it gives a promise, later keys wait for it. A `Problem` that it throws is shown. */
export type Act = () => void | Promise<void>;

export interface MenuItem {
  readonly label: string;
  readonly value?: string;
  /** Shown under the menu while this entry is highlighted. */
  readonly about?: string;
  readonly choose: Act;
  readonly adjust?: (step: -1 | 1) => void;
}

export interface MenuContent {
  /** Absent from the main menu, which has the logo instead. */
  readonly title?: string;
  readonly items: readonly MenuItem[];
}

export interface MenuScreen {
  readonly kind: 'menu';
  readonly content: (settings: Settings) => MenuContent;
  readonly index: number;
}

export interface EntryScreen {
  readonly kind: 'entry';
  readonly title: string;
  readonly about: string;
  readonly text: string;
  readonly submit: (text: string) => void | Promise<void>;
}

export type PageContext = 'page' | 'result' | 'quitting';

export interface PageScreen {
  readonly kind: 'page';
  readonly keys: PageContext;
  readonly title: string;
  /** Art to go above the title, where there is room. */
  readonly banner?: readonly string[];
  readonly lines: (width: number) => readonly string[];
  /** Stays in view below the lines. */
  readonly question?: string;
  readonly actions?: Partial<Record<CommandIn<PageContext>, Act>>;
  readonly scroll: number;
}

export interface GameScreen {
  readonly kind: 'game';
  readonly round: Round;
  /** The row and column typed so far. */
  readonly typed: string;
}

export interface ReplayScreen {
  readonly kind: 'replay';
  readonly store: ReplayStore;
  readonly result: Result;
}

export type Screen = MenuScreen | EntryScreen | PageScreen | GameScreen | ReplayScreen;

export const smallestWindow: WindowSize = { columns: 40, rows: 10 };
