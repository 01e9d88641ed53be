import { Option } from 'commander';
import {
  askedSides,
  limits,
  modes,
  pictureChoices,
  presets,
  usualRevealSeconds,
  wonCardRules,
} from '../config.js';
import { builtInDecks } from '../decks/built-in.js';
import { botLevels, botSeat } from '../engine/seats.js';
import { sizeLabel } from '../engine/size.js';
import { languageCodes } from '../messages/wording.js';
import { parseReveal, parseSeats, parseSize } from '../parsing/setup.js';
import { Problem } from '../problem.js';
import { quoted } from '../text/safe-text.js';
import { parseColumns, parseLanguage, parseMode } from './game-flags.js';

const onlyDigits = /^\d+$/;

function parseGames(text: string): number {
  const games = onlyDigits.test(text) ? Number(text) : 0;
  if (games >= 1 && games <= limits.simulatedGames) return games;
  throw new Problem(
    'usage',
    `--games takes a whole number from 1 to ${limits.simulatedGames}, not ${quoted(text)}.`,
  );
}

const bots = botLevels.map((level) => botSeat(level).name).join(', ');
const decks = builtInDecks.map(({ name }) => name).join(', ');

export const ruleOptions = (): Option[] => [
  new Option('--mode <mode>', modes.join(' (default) or ')).argParser(parseMode),
  new Option(
    '--size <ROWSxCOLUMNS>',
    `each 1 to ${limits.boardSide} (default ${sizeLabel(presets.classic.size)})`,
  ).argParser((text) => parseSize(text)),
  new Option(
    '--players <list>',
    `a count from 1 to ${limits.players}, or names such as "Ann,Ben"; the computers are ${bots}`,
  ).argParser(parseSeats),
  new Option('--go-again', 'a match earns another try'),
  new Option('--together', 'everyone plays for one score, and nobody loses'),
  new Option('--assist <names>', 'give these players hints and a second try until they lead'),
  new Option('--seed <text>', 'the same seed and options give the same deal'),
];

export const gameOptions = (): Option[] => [
  new Option(
    '--reveal <seconds>',
    `how long two cards stay up (default ${usualRevealSeconds}, more for long words), or "key"`,
  ).argParser((text) => parseReveal(text)),
  new Option('--won-cards <rule>', 'whether a won pair stays on the board').choices(wonCardRules),
  new Option('--daily', "today's deal, the same for everyone"),
  new Option('--debug', 'show the layout first; the game is not saved'),
  new Option(
    '--deck <name|path>',
    `${decks}; times:7, sums:10 or minus:20; a word list; or a folder of pictures`,
  ),
];

export const readingOptions = (): Option[] => [
  new Option('--example <pair>', 'one pair as it should be read, such as "chat = cat"'),
  new Option('--columns <A,B>', 'the list\'s columns, by number, name or "last"').argParser(
    parseColumns,
  ),
  new Option('--header', "the list's first row names its columns"),
  new Option('--no-header', "the list's first row is a card"),
  new Option('--separator <text>', 'such as "::", comma, tab, line (a pair on two lines) or none'),
  new Option('--encoding <name>', 'such as windows-1250, for a list that is not Unicode'),
  new Option('--sheet <name|number>', "a workbook's sheet (default: the first with pairs)"),
];

export const displayOptions = (): Option[] => [
  new Option('--plain', 'line by line, without the full screen'),
  new Option('--screen-reader', 'in short sentences, with no grid or time limit'),
  new Option('--lang <code>', `the players' language: ${languageCodes.join(', ')}`).argParser(
    parseLanguage,
  ),
  new Option('--ascii', 'draw with ASCII alone'),
  new Option('--unicode', 'draw with Unicode, even where the terminal seems to lack it').conflicts(
    'ascii',
  ),
  new Option('--pictures <way>', 'how pictures are drawn').choices(pictureChoices),
  new Option('--sound', "the system's voice names cards, turns and the winner"),
  new Option('--no-sound', 'no voice, whatever the settings say'),
  new Option('--no-animation', 'turn cards at once'),
  new Option('--no-mouse', "keep the terminal's own text selection"),
];

export const quizOptions = (): Option[] => [
  new Option('--players <name>', 'who is asked').argParser(parseSeats),
  new Option('--ask <side>', 'the side that is shown').choices(askedSides),
  new Option('--all', 'the whole list, and not only the words that are due and new'),
];

export const jsonOption = (): Option => new Option('--json', 'print one JSON object');

export const gamesOption = (): Option =>
  new Option('--games <count>', 'how many games to play').argParser(parseGames).default(1000);
