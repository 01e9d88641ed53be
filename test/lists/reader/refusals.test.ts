import { expect, test } from 'vitest';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import type { FileFault } from '../../../src/system/read-file.js';

test.each<[FileFault | undefined, string, ReadingOptions]>([
  ['format', '%PDF-1.7', {}],
  ['format', 'PK\x03\x04torn', {}],
  ['no-pairs', '', {}],
  ['no-pairs', 'Front,Back', {}],
  ['pictures', '#html:true\n<img src=a.png>\tcat', {}],
  [undefined, 'chat,cat', { columns: '1,7' }],
  [undefined, 'chat,cat', { sheet: '1' }],
  [undefined, 'chat,cat', { encoding: 'morse' }],
  [undefined, 'chat,cat', { separator: 'far too long for one' }],
])('a refusal is of the kind %s: %j %j', async (kind, file, options) => {
  await expect(readDeck(Buffer.from(file), options)).rejects.toMatchObject({
    name: 'Problem',
    fault: kind,
  });
});
