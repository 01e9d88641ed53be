import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Problem } from '../problem.js';
import { deckCommand } from './commands/deck.js';
import { playCommand, resumeCommand } from './commands/play.js';
import { quizCommand } from './commands/quiz.js';
import { replayCommand } from './commands/replay.js';
import { simulateCommand } from './commands/simulate.js';
import { statsCommand } from './commands/stats.js';
import {
  displayOptions,
  gameOptions,
  gamesOption,
  jsonOption,
  quizOptions,
  readingOptions,
  ruleOptions,
} from './options.js';

const examples = `
Examples:
  memory                                      open the menu
  memory --players "Ann,Ben" --go-again       two people; a match earns another try
  memory --players "Mia,Dad" --assist Mia --deck animals
  memory --mode solitaire --size 6x6          alone, against par
  memory --deck french.csv --players 1        learn your own word list
  memory quiz french.csv --players Ann        be asked the words that are due
  memory --screen-reader                      play in sentences
  memory simulate --games 1000 --players "bot:master,bot:hard"`;

/** Options may come before a command's name, so long as that command takes them. */
function passOptionsOn(root: Command, command: Command): void {
  for (const option of root.options) {
    const key = option.attributeName();
    if (root.getOptionValueSource(key) !== 'cli') continue;
    if (!command.options.some((known) => known.attributeName() === key)) {
      throw new Problem('usage', `--${option.name()} cannot go with ${command.name()}.`);
    }
    command.setOptionValue(key, root.getOptionValue(key));
  }
}

function withOptions(command: Command, ...options: Option[]): Command {
  for (const option of options) command.addOption(option);
  return command;
}

export function createProgram(): Command {
  const root = new Command('memory')
    .description('Memory, the game of pairs. With no options, it opens a menu.')
    .version(manifest.version)
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText('after', examples)
    .hook('preSubcommand', passOptionsOn);

  const playOptions = [
    ...ruleOptions(),
    ...gameOptions(),
    ...readingOptions(),
    ...displayOptions(),
  ];
  withOptions(root, ...playOptions).action(playCommand);

  withOptions(root.command('resume [id]'), ...displayOptions(), new Option('--debug').hideHelp())
    .description('go on with the latest unfinished game')
    .action(resumeCommand);

  withOptions(
    root.command('quiz <file>'),
    ...quizOptions(),
    ...readingOptions(),
    ...displayOptions(),
  )
    .description("ask a word list's words, without a board")
    .action(quizCommand);

  withOptions(root.command('replay [id|file]'), jsonOption(), ...displayOptions())
    .description('step through a game, with its review')
    .action(replayCommand);

  withOptions(root.command('stats [name]'), jsonOption(), ...displayOptions())
    .description('show records and progress')
    .action(statsCommand);

  withOptions(root.command('deck <path>'), jsonOption(), ...readingOptions(), ...displayOptions())
    .description('show how a word list or a folder of pictures is read')
    .action(deckCommand);

  const simulateOptions = [gamesOption(), jsonOption(), ...ruleOptions(), ...displayOptions()];
  withOptions(root.command('simulate'), ...simulateOptions)
    .description('play computers against each other')
    .action(simulateCommand);

  return root;
}
