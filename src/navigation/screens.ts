import type { AskedSide } from '../config.js';
import { builtInDeck } from '../decks/built-in.js';
import type { Matching } from '../decks/kinds.js';
import type { TextPair } from '../decks/own-deck.js';
import type { Pair } from '../engine/deal.js';
import type { Rules } from '../engine/rules.js';
import { dailyStreak, todaysAttempt } from '../games/daily-deal.js';
import type { Host } from '../games/host.js';
import type { Plan } from '../games/plan.js';
import type { Replay } from '../games/replay.js';
import type { Result } from '../games/result.js';
import type { Round } from '../games/round.js';
import type { Answer, Quiz, QuizKind } from '../learning/quiz.js';
import type { Word } from '../learning/words.js';
import type { WordList } from '../lists/word-list.js';
import type { GameKind, Setup } from '../saves/settings.js';
import type { Stats } from '../stats/stats.js';
import type { GameSummary } from '../stats/summary.js';

// Screens are data. What a menu says and does is worked out from it each time, in menus/.

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

export interface QuizRequest {
  readonly kind: QuizKind;
  /** For this quiz alone, in place of the setting. */
  readonly ask?: AskedSide | undefined;
}

export interface Preview {
  readonly name: 'preview';
  readonly list: WordList;
  /** The game to start, once the list as it is then read has been put in it. */
  readonly plan: Plan;
  /** Where it came up on the way to that game or to a quiz, which goes on once it has been seen. */
  readonly onTheWayTo?: 'game' | QuizRequest | undefined;
}

/** One person's standing with each word of one list. */
export interface MyWords {
  readonly name: 'words';
  readonly person: string;
  readonly list: WordList;
  readonly words: readonly Word[];
  /** Only the words that hold this are shown. */
  readonly query: string;
}

export type Menu =
  | {
      readonly name: 'main';
      readonly unfinished: GameSummary | undefined;
      readonly daily: GameSummary | undefined;
      readonly streak: number;
      /** Settled as the menu opens, so that its entries stay where they are. */
      readonly hasLists: boolean;
    }
  | { readonly name: 'setup'; readonly kind: GameKind }
  | { readonly name: 'players' | 'more' | 'settings' | 'lists' | 'today' }
  | { readonly name: 'options'; readonly of: Menu; readonly item: number }
  | { readonly name: 'replays'; readonly games: readonly GameSummary[] }
  | { readonly name: 'history'; readonly stats: Stats }
  | {
      readonly name: 'folder';
      /** The others, at the top of one. */
      readonly drives: readonly string[];
      readonly path: string;
      readonly entries: readonly FolderEntry[];
      /** How many picture files it holds. */
      readonly pictures: number;
      /** Lists are then left out. */
      readonly isForPictures: boolean;
    }
  | { readonly name: 'corrections'; readonly preview: Preview }
  | { readonly name: 'quizEnd'; readonly quiz: Quiz; readonly plan: Plan }
  | MyWords
  | Preview;

export type Field =
  | { readonly name: 'size' | 'reveal' | 'names' | 'seed' }
  | { readonly name: 'path'; readonly folder: string }
  | {
      readonly name: 'pairs';
      /** Absent until a new list has its first pair. */
      readonly path: string | undefined;
      /** Those typed since the field was opened. */
      readonly pairs: readonly TextPair[];
    }
  | { readonly name: 'correction'; readonly preview: Preview; readonly pair: TextPair }
  | { readonly name: 'listName' | 'example'; readonly preview: Preview };

export type Screen =
  | { readonly kind: 'menu'; readonly menu: Menu; readonly index: number }
  | {
      readonly kind: 'entry';
      readonly field: Field;
      readonly before: string;
      readonly after: string;
    }
  | {
      readonly kind: 'game';
      readonly round: Round;
      /** The first of this run, which gets the instructions in full. */
      readonly isFirst: boolean;
      /** A row and column that are being typed. */
      readonly typed: string;
      /** A children's board shows its rows' and columns' numbers from then on. */
      readonly hasTyped?: true;
      /** The marked button on the result. */
      readonly button: number;
      readonly scroll: number;
    }
  | {
      readonly kind: 'quiz';
      readonly quiz: Quiz;
      /** The game that may follow. */
      readonly plan: Plan;
      /** That of the question, with its pictures. */
      readonly pair: Pair;
      /** What has been typed, on either side of the cursor. */
      readonly before: string;
      readonly after: string;
      /** Once the card has been turned over: the answer that the player is to judge. */
      readonly turned: Answer | undefined;
      /** The marked one of No and Yes. */
      readonly button: number;
    }
  | { readonly kind: 'pause'; readonly round: Round; readonly button: number }
  | { readonly kind: 'replay'; readonly replay: Replay }
  | {
      readonly kind: 'help';
      readonly rules: Rules;
      readonly matching: Matching;
      /** The help of a menu is about its keys alone. */
      readonly keys: 'game' | 'replay' | 'longMenu' | 'myWords';
      readonly scroll: number;
    }
  | { readonly kind: 'review'; readonly result: Result; readonly scroll: number }
  | {
      readonly kind: 'stats';
      readonly stats: Stats;
      readonly person: number;
      readonly scroll: number;
    };

export type ScreenKind = Screen['kind'];
export type ScreenOf<Kind extends ScreenKind> = Extract<Screen, { kind: Kind }>;

export function menuScreen(menu: Menu, index = 0): Screen {
  return { kind: 'menu', menu, index };
}

/** `before` and `after` are the text on either side of the cursor. */
export function entryScreen(field: Field, before = ''): Screen {
  return { kind: 'entry', field, before, after: '' };
}

export function mainMenuScreen(host: Host): Screen {
  return menuScreen({
    name: 'main',
    unfinished: host.history.latestUnfinished(),
    daily: todaysAttempt(host),
    streak: dailyStreak(host),
    hasLists: host.settings.getState().lists.some(({ isFolder }) => !isFolder),
  });
}

export function helpScreen({ rules, deck }: Setup): ScreenOf<'help'> {
  const ownMatching = deck.isFolder ? 'twins' : 'words';
  const matching = builtInDeck(deck.deck)?.kind.matching ?? ownMatching;
  return { kind: 'help', rules, matching, keys: 'game', scroll: 0 };
}
