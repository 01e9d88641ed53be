import { type Command, CommanderError } from 'commander';
import { causeOf, isProblem } from '../problem.js';
import { meansFile } from '../system/read-file.js';
import { quoted, safeLine, sentence } from '../text/safe-text.js';
import { warn } from './system.js';

export const exitStatus = { failure: 1, usage: 2 } as const;

const shortestAbbreviation = 3;
const longestComplaint = 300;
const errorPrefix = /^error: /;
const bracketedSuggestion = / \((Did you mean .*)\)$/;

/** What someone who typed this word in place of a command may have meant. */
function likelyMeaning(program: Command, word: string): string | undefined {
  const command = program.commands.find(
    (known) => word.length >= shortestAbbreviation && known.name().startsWith(word),
  );
  if (command) return `memory ${command.name()}`;
  if (program.options.some(({ long }) => long === `--${word}`)) return `memory --${word}`;
  if (program.getOptionValue('players')) return 'commas between the names, as in --players Ann,Ben';
  return meansFile(word) ? 'memory --deck FILE' : undefined;
}

/** Commander's complaint, as a sentence. */
function usageMessage(program: Command, error: CommanderError): string {
  const [word = ''] = program.args;
  const isCommand = program.commands.some((command) => command.name() === word);
  const help = 'See "memory --help".';
  if (error.code === 'commander.excessArguments' && !isCommand) {
    const meant = likelyMeaning(program, word);
    const suggestion = meant ? `Did you mean ${meant}? ` : '';
    return `There is no command ${quoted(word)}. ${suggestion}${help}`;
  }
  const text = safeLine(error.message.slice(0, longestComplaint))
    .replace(errorPrefix, '')
    .replace(bracketedSuggestion, '. $1');
  const capitalised = text.charAt(0).toUpperCase() + text.slice(1);
  return `${sentence(capitalised)} ${help}`;
}

export function fail(status: number, message: string): void {
  warn(message);
  process.exitCode = status;
}

/** Turns whatever went wrong into a sentence and an exit status. */
export function reportFailure(program: Command, error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) fail(exitStatus.usage, usageMessage(program, error));
  } else if (isProblem(error)) {
    const status = error.kind === 'usage' ? exitStatus.usage : exitStatus.failure;
    fail(status, safeLine(error.message));
  } else {
    const cause = safeLine(causeOf(error));
    fail(exitStatus.failure, sentence(`Memory stopped on an unexpected error: ${cause}`));
  }
}
