import { expect, test } from 'vitest';
import { range } from '../../src/arrays.js';
import { contentOf } from '../../src/menus/content.js';
import { instructions } from '../../src/messages/game.js';
import { languageCodes, loadWording } from '../../src/messages/wording.js';
import type { ScreenOf } from '../../src/navigation/screens.js';
import { changeRules } from '../../src/navigation/setups.js';
import { plainWord } from '../../src/parsing/commands.js';
import { widest } from '../../src/text/width.js';
import { finishGame, openMenu } from '../support/app.js';
import { rulesWith } from '../support/games.js';
import { newHome, writeIn } from '../support/home.js';
import { keys } from '../support/pty.js';

const windows = [
  { columns: 40, rows: 12 },
  { columns: 80, rows: 24 },
];
const cases = languageCodes.flatMap((language) => [
  ...windows.map((window) => ({ language, ...window, ascii: false })),
  { language, ...windows[1]!, ascii: true },
]);

test.each(cases)(
  'every screen fits in $language at $columns x $rows (ascii: $ascii)',
  async (options) => {
    const app = await openMenu(options);
    const { t } = app.nav.wording();
    /** Nothing runs over an edge, the last row says how to leave, and these texts are whole. */
    function shows(...texts: string[]) {
      const lines = app.screen().split('\n');
      expect(lines).toHaveLength(options.rows);
      expect(widest(lines)).toBeLessThanOrEqual(options.columns);
      expect(lines.at(-1)).toMatch(new RegExp(`${t.keyNames.escape}|q `));
      for (const text of texts) expect(app.text()).toContain(text.replace(/\s+/g, ' '));
      if (options.ascii) expect(app.screen()).toMatch(/^[ -~\n]+$/);
    }
    async function everyEntry() {
      const screen = app.nav.screen() as ScreenOf<'menu'>;
      const { items } = contentOf(screen.menu, app.nav);
      for (const step of range(items.length)) {
        const { label, about = '' } = items[(screen.index + step) % items.length]!;
        shows(label, about);
        await app.press('j');
      }
    }
    const visit = async (label: string, ...texts: string[]) => {
      await app.choose(label);
      await (texts.length > 0 ? shows(...texts) : everyEntry());
      await app.press(keys.escape);
    };

    await everyEntry();
    await visit(t.menu.family);
    await visit(t.menu.computer);
    await visit(t.menu.howToPlay, t.rules.turnPasses);
    await app.choose(t.menu.setup);
    await everyEntry();
    await visit(t.menu.players);
    await visit(t.menu.mode);
    await app.press(keys.escape);
    await app.choose(t.menu.lists);
    await everyEntry();
    await visit(t.lists.type, t.lists.aboutTyping);
    await app.choose(t.lists.path);
    await app.press(`${writeIn(newHome(), 'list.txt', 'cat\ndog')}\r`);
    shows(t.lists.doubts['bare-list'], 'cat = cat');
    await everyEntry();
    await app.press(keys.escape.repeat(2));
    await visit(t.lists.pictureWords);
    await app.press(keys.escape);

    await app.choose(t.menu.play);
    shows(t.namePick.first(t.player(1)), t.pick.first.slice(-5));
    for (const word of instructions(rulesWith(), 'twins', true, app.nav.wording()).split(/\s/)) {
      shows(word);
    }
    await app.press('q');
    shows(t.pause.question, t.pause.keepPlaying, t.menu.quit);
    await app.press('m');
    changeRules(app.nav, { size: { rows: 2, columns: 2 } });
    await app.choose(t.menu.play);
    await finishGame(app);
    shows(t.result.question, t.result.again, t.menu.quit);
    await app.press('r');
    shows(t.review.title);
    await app.pass(1000);
    await app.press(`q${t.commands.yes[0]}`);
    shows(t.namePick.first(t.player(2)));
    await app.press('qm');
    await app.choose(t.menu.history);
    await visit(t.player(1), t.stats.totals(1, 0));
    await app.choose(t.menu.replay, t.player(1));
    shows(t.replay.dealt);
    await app.press(keys.escape.repeat(3));
    await app.choose(t.menu.lists);
    await app.choose(t.lists.path);
    await app.press(`${writeIn(newHome(), 'four.csv', 'un,one\ndeux,two\nsix,6\ndix,ten')}\r`);
    await visit(t.myWords.title, t.myWords.standings.new, t.myWords.about);
    await app.choose(t.menu.play);
    shows(t.check.about, t.check.dontKnow);
  },
);

test.each(languageCodes)(
  'in %s no two pictures, and no two commands, share a name',
  async (language) => {
    const { t } = await loadWording(language, 'unicode');
    expect(new Set(Object.values(t.pictures)).size).toBe(100);
    const words = Object.values(t.commands).flat().map(plainWord);
    expect(words).toEqual([...new Set(words)]);
  },
);

test('numbers, plurals and lists follow the language, and ASCII keeps them readable', async () => {
  const [{ t: de }, { t: fr }, { t: es }] = await Promise.all([
    loadWording('de', 'ascii'),
    loadWording('fr', 'unicode'),
    loadWording('es', 'ascii'),
  ]);
  expect([
    de.tries(2),
    de.par(12.39),
    fr.pairs(0),
    es.result.draw(['Ana', 'Inés'], 1),
    es.match,
  ]).toEqual(['2 Zuege', 'Ziel 12,4', '0 paire', 'Empate a 1 pareja entre Ana e Inés.', 'Pareja!']);
});
