import { expect, test } from 'vitest';
import { languageCodes, loadWording } from '../../src/messages/wording.js';
import { plainWord } from '../../src/parsing/commands.js';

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
