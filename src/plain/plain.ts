import { type Section, sectionLines } from '../messages/sections.js';
import type { Navigation } from '../navigation/navigation.js';
import type { GameState } from '../store/game-store.js';
import type { Dialogue } from './dialogue.js';

/** What every part of line-by-line play works with. */
export interface Plain {
  readonly nav: Navigation;
  readonly dialogue: Dialogue;
  /** Reveals are timed and then wiped. Otherwise nothing is. */
  readonly live: boolean;
  /** The window's columns, where there is a window. */
  readonly width: () => number | undefined;
  /** Prints the notices that have come up, at a moment when they will not be wiped. */
  readonly showNotices: () => void;
}

/** How line-by-line play puts a game into words: as a grid, or as sentences. */
export interface Presenter {
  howToPlay(game: GameState): string[];
  /** What `help` adds to that. */
  readonly moreHelp: readonly string[];
  /** What opens a game: its title and rule, and in the first game all of `help`. */
  introduction(title: string, rule: string, help: string[] | undefined): string[];
  /** The whole board, as a game or its debug layout opens. */
  opening(game: GameState): string[];
  /** What to say after a card has turned or a reveal has ended. */
  update(game: GameState): string[];
  question(game: GameState): string;
}

export const usualWidth = 80;

/** Someone is listening, so a long reply comes a screenful at a time. */
export function isHeard(nav: Navigation): boolean {
  return nav.host.isAttended && nav.wording().lettering === 'spoken';
}

export function saySections({ nav, dialogue }: Plain, sections: readonly Section[]): void {
  const lines = sectionLines(sections);
  dialogue.say(...nav.wording().phrases.either(lines, lines.filter(Boolean)));
}

/** Gives the line that answers a question. At the end of the input it quits, and gives nothing. */
export async function answerTo(
  { nav, dialogue, showNotices }: Plain,
  question: string,
): Promise<string | undefined> {
  showNotices();
  dialogue.ask(question);
  const reply = await dialogue.listen();
  if (reply.kind === 'ended') nav.quit();
  return reply.kind === 'text' ? reply.text : undefined;
}
