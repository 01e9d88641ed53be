import { expect, test } from 'vitest';
import { en } from '../../src/messages/catalogues/en.js';
import { type Binding, bindings, type KeyContext, keyLabel } from '../../src/tui/bindings.js';
import { createTheme } from '../../src/tui/theme.js';

const headings: Record<KeyContext, string> = {
  everywhere: 'Everywhere',
  game: 'In a game',
  typing: 'While typing a row and a column',
  newWords: 'While new words are shown',
  question: 'In a quiz',
  turnedCard: 'In a quiz, once the card is turned over',
  pause: 'At the quit question',
  result: 'On the result screen',
  menu: 'In menus',
  longMenu: 'In a menu of files or pairs',
  myWords: 'In My words',
  entry: 'While typing a name, size or path',
  page: 'In help, a review or statistics',
  replay: 'In a replay',
};

test('docs/reference/keys.md is the table of bindings', async () => {
  const { glyphs } = createTheme(false, 'none');
  const common = (one: readonly Binding[], other: readonly Binding[]) =>
    one.filter((row) => other.includes(row));
  const shared = {
    'On any row of buttons': common(bindings.pause, bindings.result),
    'Wherever text is typed': common(bindings.entry, bindings.question),
    'Wherever words scroll': common(bindings.newWords, bindings.result),
    'In any menu but My words': common(bindings.menu, bindings.longMenu),
  };
  const own = Object.entries(bindings).map(([context, rows]: [string, readonly Binding[]]) => [
    headings[context as KeyContext],
    rows.filter(
      (row) =>
        !Object.values(shared).some(
          (all) => all.includes(row) && all.every((one) => rows.includes(one)),
        ),
    ),
  ]) satisfies [string, Binding[]][];
  const sections = [...own, ...Object.entries(shared)].map(([heading, rows]) => {
    const lines = rows.map(
      ({ keys, command }) =>
        `| ${keys.map((key) => `\`${keyLabel(key, glyphs, en)}\``).join(' ')} | ${en.keys[command]} |`,
    );
    return `## ${heading}\n\n| Keys | Does |\n| --- | --- |\n${lines.join('\n')}\n`;
  });
  const opening =
    "# Keys\n\nWritten from `src/tui/bindings.ts`; keys that several screens share come last. Letters work in either case. `yes` and `no` are `y` and `n`, or the language's own letters.\n";
  await expect([opening, ...sections].join('\n')).toMatchFileSnapshot(
    '../../docs/reference/keys.md',
  );
});

test('no key has two meanings on one screen', () => {
  for (const context of Object.keys(bindings).filter((name) => name !== 'everywhere')) {
    const keys = [...bindings[context as KeyContext], ...bindings.everywhere].flatMap(
      (binding) => binding.keys,
    );
    expect(keys).toEqual([...new Set(keys)]);
  }
});
