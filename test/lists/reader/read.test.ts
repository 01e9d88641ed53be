import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import type { ReadingOptions } from '../../../src/decks/deck.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import { Problem } from '../../../src/problem.js';
import { isLongRun, slowTest } from '../../support/runs.js';

const read = (file: string | Buffer, options?: ReadingOptions) =>
  readDeck(Buffer.from(file), options);
const pairs = [
  ['été', 'summer'],
  ['œuf', 'egg'],
  ['l’eau', 'water'],
];
const clean = 'été,summer\nœuf,egg\nl’eau,water\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('gives the same pairs as a clean file', () => {
  test.each([
    ['semicolons', clean.replaceAll(',', ';')],
    ['tabs', clean.replaceAll(',', '\t')],
    ['pipes', clean.replaceAll(',', ' | ')],
    ['typed dashes', clean.replaceAll(',', ' - ')],
    ['a numbered list with mixed dashes', '1. été - summer\n2. œuf – egg\n3. l’eau -water'],
    [
      'a lesson column',
      `Lesson,Word,Translation\n${clean.replace(/^(?=.)/gm, (_, at) => `L${at},`)}`,
    ],
    ['the languages on every row', clean.replace(/^(?=.)/gm, 'French,English,')],
    [
      'markup without any # lines',
      clean.replaceAll(',', '\t').replace('egg', '<b>egg</b>[sound:a.mp3]'),
    ],
    ['a sep= line', `sep=:\n${clean.replaceAll(',', ':')}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', utf16(`\ufeff${clean}`)],
    ['UTF-16 big-endian', utf16(`\ufeff${clean}`).swap16()],
    ['UTF-16 without a mark', utf16(clean)],
    ['decomposed accents', clean.normalize('NFD')],
    ['a header', `French,English\n${clean}`],
    ['a lower-case header', `front,back\n${clean}`],
    ['a header of numbered sides', `Side 1,Side 2\n${clean}`],
    ['a repeated header', `Term,Definition\n${clean}Term,Definition\n`],
    ['a title and a header', `Week 3,\n,\nFrench,English\n${clean}`],
    ['a title with a comma', `French, week 3\nWord,Meaning\n${clean}`],
    ['a title and no header', `Week 3\n${clean}`],
    ['empty rows', clean.replaceAll('\n', '\n,\n\n')],
    ['empty columns', clean.replace(/^(?=.)/gm, ',').replaceAll('\n', ',,\n')],
    ['row numbers', '1,été,summer\n2,œuf,egg\n3,l’eau,water'],
    ['quotes and padding', clean.replace(/[^,\n]+/g, ' "$&" ')],
    [
      'a Markdown table',
      `\`\`\`\n| French | English |\n| --- | --- |\n${clean.replace(/(.+),(.+)/g, '| $1 | $2 |')}\`\`\``,
    ],
    ['escape codes', clean.replace('egg', '\x1b[31megg\x1b]0;x\x07')],
  ])('%s', async (_, file) => {
    expect(await read(file)).toMatchObject({ pairs, doubts: [] });
  });
});

test.each([
  [
    '"a, b",c\nd,"say ""e"""\n"f\ng",h',
    [
      ['a, b', 'c'],
      ['d', 'say "e"'],
      ['f\ng', 'h'],
    ],
  ],
  [
    'pouce,5" nail\nclou,a "tack"',
    [
      ['pouce', '5" nail'],
      ['clou', 'a "tack"'],
    ],
  ],
  [
    '"bonjour,hello\nchat,cat\nchien,"dog"',
    [
      ['"bonjour', 'hello'],
      ['chat', 'cat'],
      ['chien', 'dog'],
    ],
  ],
  [
    'salut\t"hi" to a friend\nchat\tcat',
    [
      ['salut', '"hi" to a friend'],
      ['chat', 'cat'],
    ],
  ],
  [
    'chat;cat, tomcat\nchien;dog, hound',
    [
      ['chat', 'cat, tomcat'],
      ['chien', 'dog, hound'],
    ],
  ],
  [
    '1,5;one and a half\n2,5;two and a half',
    [
      ['1,5', 'one and a half'],
      ['2,5', 'two and a half'],
    ],
  ],
  [
    '#1,number one\n#2,number two',
    [
      ['#1', 'number one'],
      ['#2', 'number two'],
    ],
  ],
  [
    'term1,answer1\nterm2,answer2',
    [
      ['term1', 'answer1'],
      ['term2', 'answer2'],
    ],
  ],
  [
    'mot,word\nchat,cat',
    [
      ['mot', 'word'],
      ['chat', 'cat'],
    ],
  ],
  [
    'cat\nice cream\nyes, please\ndog',
    ['cat', 'ice cream', 'yes, please', 'dog'].map((word) => [word, word]),
  ],
])('keeps the text of %j intact', async (file, expected) => {
  expect((await read(file)).pairs).toEqual(expected);
});

test.each([
  ['Front,Back\nchat,cat\nword,meaning,x\nlit,bed', 3],
  ['hot,cold\nbig,small\n\nquestion,answer\nup,down', 4],
  ['quote\t"To be\nchat\tcat\ninch\t12"\nlune\tmoon', 4],
  ['#separator:tab\n"#1 hit"\tnumero un\nchat\tcat', 2],
])('loses no row of %j', async (file, count) => {
  expect((await read(file)).pairs).toHaveLength(count);
});

test.each([
  [
    'windows-1252',
    'Stra\xdfe,street\ngar\xe7on,boy',
    [
      ['Straße', 'street'],
      ['garçon', 'boy'],
    ],
  ],
  ['windows-1251', '\xea\xee\xf8\xea\xe0,cat', [['кошка', 'cat']]],
])('%s is recognised, with a note', async (encoding, bytes, pairs) => {
  const notes = [expect.stringContaining('--encoding')];
  expect(await read(Buffer.from(bytes, 'latin1'))).toMatchObject({ encoding, pairs, notes });
});

test.each(['2+2,4\n3+3,6\n1+4,5', '"a","x;y"\n"b","z;w"', '1,one\n2,two', 'chat, cat\nlit, bed'])(
  'two clean columns raise no doubt: %j',
  async (file) => {
    expect(await read(file)).toMatchObject({ separator: 'comma', columns: [1, 2], doubts: [] });
  },
);

test('a list may start with the letters that a picture file starts with', async () => {
  expect((await read('BMW,voiture\nété,summer')).pairs[1]).toEqual(['été', 'summer']);
});

test.each([
  ['spaces', 'ice cream   la glace\nthe black cat  le chat'],
  ['brackets', 'ice cream (la glace)\nthe black cat (le chat)'],
  ['cards', 'ice cream\tla glace;the black cat\tle chat'],
  [' => ', '* **ice cream** => la glace\n* **the black cat** => le chat'],
  ['line', 'Q: ice cream\nA: la glace\n\nQ: the black cat\nA: le chat', 'given'],
  [' means ', 'ice cream means la glace\nthe black cat means le chat', 'given'],
])('splits by %j', async (separator, file, given?: string) => {
  expect(await read(file, given ? { separator } : {})).toMatchObject({
    separator,
    pairs: [
      ['ice cream', 'la glace'],
      ['the black cat', 'le chat'],
    ],
    doubts: [],
  });
});

test.each(['\x9b', '\u202e'])('a separator of %j is never printed as it is', async (mark) => {
  const file = `sep=${mark}\n${clean.replaceAll(',', mark)}`;
  const reading = await read(file);
  expect(JSON.stringify(reading)).not.toContain(mark);
  expect((await read(file, { separator: reading.separator! })).pairs).toEqual(pairs);
});

test('a very long cell is skipped, wherever it stands', async () => {
  expect(await read(`a${'\u0301\u0316'.repeat(50_000)},b\n${clean}`)).toMatchObject({
    pairs,
    skipped: [{ line: 1, kind: 'too-long', reason: 'a side is over 300 characters' }],
  });
});

test('a line under an empty side is not taken for that side', async () => {
  expect((await read('chat\tcat\nvache\t\nlapin\nchien\tdog')).skipped).toMatchObject([
    { line: 2 },
    { line: 3 },
  ]);
});

test('quotes that join what look like rows raise a doubt', async () => {
  const { doubts } = await read('quote,"To be\nchat,cat\ninch,12"\nlune,moon');
  expect(doubts).toMatchObject([{ message: expect.stringContaining('from line 1') }]);
});

test('reports each skipped line by its number', async () => {
  const reading = await read(
    `Week 3\r\n\r\nFront,Back\r\n"a\r\nb",c\r\nlonely,\r\nd,e\r\nd,e\r\n${'x'.repeat(301)},y`,
  );
  expect(reading.header).toEqual({ line: 3, names: ['Front', 'Back'] });
  expect(reading.skipped).toEqual([
    { line: 1, kind: 'not-a-card', reason: 'a title above the table' },
    { line: 2, kind: 'empty', reason: 'empty' },
    { line: 6, kind: 'missing-side', reason: 'no text for the back' },
    { line: 8, kind: 'repeat', reason: 'repeats line 7' },
    { line: 9, kind: 'too-long', reason: 'a side is over 300 characters' },
  ]);
});

test("Quizlet's definitions may run over several lines", async () => {
  const reading = await read('chat\ta cat,\nor a tomcat\nchien\ta dog');
  expect(reading.pairs).toEqual([
    ['chat', 'a cat,\nor a tomcat'],
    ['chien', 'a dog'],
  ]);
  expect(reading.doubts).toMatchObject([{ flag: '--separator unjoined' }]);
});

describe('Anki', () => {
  const file = [
    '#Separator:Semicolon;;;',
    '#HTML:true',
    '#guid column:1',
    '#tags column:4',
    '#unknown:key',
    'g1;Front;Back;tag',
    '# a "comment; here',
    'g2;"<b>le&nbsp;chat</b>[sound:chat.mp3]";"cat<br>tom &amp; co";tag',
    'g3;"<img src=""dog.jpg"">";dog;',
    'g4;Paris is in {{c1::France::a country}};;',
    'g5;{{c1::Rome}} is old;a city;',
  ].join('\n');

  test('reads card text alone, with no header row', async () => {
    expect((await read(file)).pairs).toEqual([
      ['Front', 'Back'],
      ['le chat', 'cat tom & co'],
      ['Paris is in [a country]', 'France'],
      ['Rome is old', 'a city'],
    ]);
    expect((await read(file)).skipped).toEqual([
      { line: 7, kind: 'not-a-card', reason: 'a comment' },
      { line: 9, kind: 'missing-side', reason: 'no text for the front' },
    ]);
  });

  test('leaves markup alone when HTML is off, and takes names from #columns', async () => {
    const plain = '#separator:\t\n#html:false\n#columns:Tag\tUse\tExample\n<b>\tbold\t&amp;';
    expect((await read(plain, { columns: 'Tag,Example' })).pairs).toEqual([['<b>', '&amp;']]);
  });

  test('goes by the rows where a spreadsheet has changed their separator', async () => {
    expect((await read('#separator:tab,\nchat,cat\nchien,dog')).pairs).toHaveLength(2);
    expect((await read('#separator:tab,\nchat,cat\nchien,dog')).separator).toBe('comma');
  });

  test('opens nested clozes, and skips an image occlusion', async () => {
    const notes = [
      '{{c1::a {{c2::big}} cat::animal}} sleeps\tun chat',
      '{{c1::image-occlusion:rect:left=.1:top=.2}}\t<img src=a.png>',
    ];
    expect(await read(`#html:true\n${notes.join('\n')}`)).toMatchObject({
      pairs: [['a big cat sleeps', 'un chat']],
      skipped: [{ line: 3 }],
    });
  });

  test('refuses a column that is not card text', async () => {
    await expect(read(file, { columns: '1,2' })).rejects.toThrow("column 1 holds Anki's guid");
  });
});

describe('columns', () => {
  const ragged = 'en bil;bilen;biler;a car\nbriller;brillerne;glasses;\nalene';

  test('default to the first two', async () => {
    expect((await read(ragged)).columns).toEqual([1, 2]);
  });

  test('"last" is each row\'s own last cell with text', async () => {
    const reading = await read(ragged, { columns: '1,last' });
    expect(reading.pairs).toEqual([
      ['en bil', 'a car'],
      ['briller', 'glasses'],
    ]);
    expect(reading.skipped).toEqual([
      { line: 3, kind: 'missing-side', reason: 'no text for the back' },
    ]);
  });

  test('go by name in any case, which also shows that there is a header', async () => {
    expect((await read('tier,art,animal\nHund,der,dog', { columns: 'Animal,tier' })).pairs).toEqual(
      [['dog', 'Hund']],
    );
  });

  test.each([
    ['1 3', [1, 3]],
    ['French English', [1, 3]],
    ['Old French', [2, 2]],
  ])('may have a space for their comma: %s', async (columns, expected) => {
    const file = 'French,Old French,English\nroi,rei,king';
    expect((await read(file, { columns })).columns).toEqual(expected);
  });

  test("go by a spreadsheet's letters", async () => {
    expect((await read(ragged, { columns: 'A,c' })).pairs[0]).toEqual(['en bil', 'biler']);
  });

  test('that are missing get a message with those that are there', async () => {
    await expect(read(`French,English\n${clean}`, { columns: '1,7' })).rejects.toThrow(
      '1 (French), 2 (English) and last',
    );
  });
});

test.each([
  [`Saison,Season\n${clean}`, '--no-header', { header: true }, 3],
  [`back,arrière\n${clean}`, '--header', { header: false }, 4],
  ['Event,Year\nHastings,1066\nWaterloo,1815', '--no-header', { header: true }, 2],
  ['Deutsches Wort,Englische Bedeutung\nHund,dog', 'header', { header: true }, 1],
  ['es,it\nich,I\ndu,you', '--header', { header: false }, 3],
  ['a;b,c\nd;e,f\ng;h,i\nj,k', '--separator semicolon', { separator: 'comma' }, 4],
  ['a;b,c\nd;e,f', '--separator comma', { separator: 'comma' }, 2],
  ['cat\ntomcat\nowl\nbarn owl', '--separator line', { separator: 'line' }, 2],
  ['un,one,eins\ndeux,two,zwei', '--columns 1,3', { columns: '1,3' }, 2],
  ['a,b\nc,d\ne,f,g\nh,i', '--columns 1,last', { columns: '1,2' }, 4],
  ['chat,cat\nchien,\nlit,\nmer,sea', '--columns 1', { columns: '1,2' }, 2],
  ['chat\tcat\nFurniture\nlit\tbed', '--separator unjoined', { separator: 'tab' }, 2],
  [
    Buffer.concat([Buffer.from(clean), Buffer.from('th\xe9,tea', 'latin1')]),
    '--encoding',
    { encoding: 'utf-8' },
    4,
  ],
])(
  'an ambiguous file has a doubt, which a flag settles: %#',
  async (file, flag, options, count) => {
    expect((await read(file)).doubts).toMatchObject([{ flag: expect.stringContaining(flag) }]);
    const settled = await read(file, options);
    expect(settled.pairs).toHaveLength(count);
    expect(settled.doubts).toEqual([]);
  },
);

test.each([
  ['PK\x03\x04zipped', 'Export it as text'],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'Export it as text'],
  ['', 'no cards'],
  ['Front,Back', 'no pairs'],
])('refuses %j', async (file, message) => {
  await expect(read(Buffer.from(file, 'latin1'))).rejects.toThrow(message);
});

slowTest('random pairs written in each dialect are read back', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab é日,;|"\'#\n', '🐶'), minLength: 1, maxLength: 10 })
    .map((middle) => `z${middle}z`);
  const dialect = fc.record({
    separator: fc.constantFrom(',', ';', '\t', '|'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    top: fc.constantFrom('', 'Front_Back\n', 'sep=_\n', '#separator:_\n#html:false\n'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
    quoteAll: fc.boolean(),
  });
  const rows = fc.uniqueArray(fc.tuple(text, text), { minLength: 1, selector: String });
  await fc.assert(
    fc.asyncProperty(
      rows,
      dialect,
      async (written, { separator, lineEnd, top, encoding, quoteAll }) => {
        const field = (cell: string) =>
          quoteAll || /[,;|"\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
        const file =
          top.replace('_', separator) +
          written.map((row) => row.map(field).join(separator)).join('\n');
        expect(
          (await read(Buffer.from(`\ufeff${file.replaceAll('\n', lineEnd)}`, encoding))).pairs,
        ).toEqual(written);
      },
    ),
    { numRuns: isLongRun ? 500 : 150, seed: 1 },
  );
});

slowTest('any file is read or refused with a reason', async () => {
  const unit = fc.constantFrom(
    ...'ab ,;|\t"\n\r#:\x1bé',
    'sep=',
    '#separator:',
    '#html:true\n',
    'Front',
    '{{c1::',
    '}}',
    '<',
  );
  const anyFile = fc.oneof(
    fc.string({ unit, maxLength: 40, size: 'max' }),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  );
  await fc.assert(
    fc.asyncProperty(anyFile, async (file) => {
      try {
        expect((await read(file)).pairs.flat().join()).not.toContain('\x1b');
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
        expect(error).toMatchObject({ name: 'Problem', fault: expect.any(String) });
      }
    }),
    { numRuns: isLongRun ? 5000 : 400, seed: 1 },
  );
});

test('refuses more than two million lines', async () => {
  await expect(read(`a,b${'\n'.repeat(2_000_001)}c,d`)).rejects.toThrow('more than 2000000 lines');
});

slowTest('reads 100,000 rows', async () => {
  expect(
    (
      await read(
        range(100_000)
          .map((row) => `mot ${row},"word, ${row}"`)
          .join('\n'),
      )
    ).pairs,
  ).toHaveLength(100_000);
});

test("a file's first lines are its first twelve with text, and are safe to show", async () => {
  const cards = range(20).map((row) => `mot ${row}\tword\x1b ${row}`);
  const { firstLines } = await read(cards.join('\n \n'));
  expect(firstLines).toEqual(range(12).map((row) => `mot ${row}  word ${row}`));
});

test.each([
  ['French,English\nlit,bed\nmer,sea', {}, undefined],
  ['French,English\nlit,bed\nmer,sea', { columns: 'English,French' }, true],
  ['French,English\nlit,bed\nmer,sea', { header: false }, false],
  ['lit,bed\nmer,sea', { columns: '2,1' }, undefined],
])('of %j read with %j, the header is remembered as %s', async (file, options, header) => {
  expect((await read(file, options)).options.header).toBe(header);
});

test('an encoding that was guessed is named, and one that was given is not', async () => {
  const file = Buffer.from(
    'die Straße,street\ndas Mädchen,girl\ndie Tür,door\nschön,lovely',
    'latin1',
  );
  expect((await read(file)).notes).toEqual([
    'It was read as Windows-1252. If letters look wrong, give --encoding.',
  ]);
  expect(await read(file, { encoding: ' windows-1252 ' })).toMatchObject({
    encoding: 'windows-1252',
    notes: [],
    doubts: [],
  });
});

test("a note's picture is a side, and its other text is left as it is", async () => {
  const { pairs } = await read('![](cat.png)\tcat\nR&D\ta < b');
  expect(pairs).toEqual([
    ['cat.png', 'cat'],
    ['R&D', 'a < b'],
  ]);
});
