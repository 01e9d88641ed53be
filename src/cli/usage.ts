import { type Command, CommanderError } from 'commander';
import { causeOf, isProblem } from '../problem.js';
import { meansFile } from '../system/read-file.js';
import { quoted, safeLine, sentence } from '../text/safe-text.js';
import { warn } from './system.js';

/** What someone who typed this word in place of a command may have meant. */
function likelyMeaning(program: Command, word: string): string | undefined {
  const command = program.commands.find(
    (known) => word.length > 2 && known.name().startsWith(word),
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
    return `There is no command ${quoted(word)}. ${meant ? `Did you mean ${meant}? ` : ''}${help}`;
  }
  const text = safeLine(error.message.slice(0, 300))
    .replace(/^error: /, '')
    .replace(/ \((Did you mean .*)\)$/, '. $1');
  return `${sentence(text.charAt(0).toUpperCase() + text.slice(1))} ${help}`;
}

export function fail(status: number, message: string): void {
  warn(message);
  process.exitCode = status;
}

/** Turns whatever went wrong into a sentence and an exit status. */
export function reportFailure(program: Command, error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) fail(2, usageMessage(program, error));
  } else if (isProblem(error)) {
    fail(error.kind === 'usage' ? 2 : 1, safeLine(error.message));
  } else {
    fail(1, sentence(`Memory stopped on an unexpected error: ${safeLine(causeOf(error))}`));
  }
}
