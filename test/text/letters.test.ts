import { expect, test } from 'vitest';
import { looseText } from '../../src/text/letters.js';

test('a text is found whatever its case, accents, width and the space around it', () => {
  expect([' Éléphant ', 'ＣＡＴ'].map(looseText)).toEqual(['elephant', 'cat']);
});
