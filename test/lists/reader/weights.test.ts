import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../../src/arrays.js';
import { readDeck } from '../../../src/lists/reader/read.js';
import { readTypedLine } from '../../../src/lists/reader/typed-line.js';
import * as weights from '../../../src/lists/reader/weights.js';

/** A list of one byte a character, as an 8-bit encoding has it. */
const bytes = (text: string) => Buffer.from(text, 'latin1');
const lines = (count: number, line: (number: number) => string) =>
  range(count).map(line).join('\n');
const words =
  'chat cat chien dog eau water lit bed pain bread lait milk mer sea sel salt riz rice feu fire roi king'.split(
    ' ',
  );
const pairs = (count: number, separator = ',') =>
  lines(count, (row) => words[2 * row] + separator + words[2 * row + 1]);

type Reason = [
  weight: string,
  off: number,
  list: string | Buffer | { typed: string },
  rightly: string,
];

/**
 * The reader's reasons. Each row has a weight, the value that takes it out, a list that is then
 * misread or doubted, and its reading: its number of pairs, the first of them, and any doubt's flag.
 */
// prettier-ignore
const reasons: Reason[] = [
  ['trust.declared', 0, '#separator:semicolon\nchat;cat\t(pet)\nchien;dog\t(pet)', '2: chat = cat (pet)'],
  ['trust.cards', 1, 'chat\tcat;chien\tdog;eau\twater', '3: chat = cat'],
  ['trust.tab', 1, 'chat\tcat,tomcat\nchien\tdog,hound', '2: chat = cat,tomcat'],
  ['trust.semicolon', 0, 'chat;cat\nchien;dog', '2: chat = cat'],
  ['trust.comma', 0, 'chat,cat\nchien,dog', '2: chat = cat'],
  ['trust.pipe', 0, '| chat | cat |\n| chien | dog |', '2: chat = cat'],
  ['trust.dash', 0, 'chat - cat\nchien – dog\neau -water', '3: chat = cat'],
  ['trust.longerSigns', 0, 'chat -> cat\nchien -> dog', '2: chat = cat'],
  ['trust.spacedColon', 0, '- midi: 12:00\n- minuit: 0:00', '2: midi = 12:00'],
  ['trust.spaces', 0, 'le chat    the cat\nle chien   the dog', '2: le chat = the cat'],
  ['trust.colon', 0, 'chat:cat\nchien:dog', '2: chat = cat'],
  ['trust.script', 0, 'чёрная кошка black cat\nсобака big dog', '2: чёрная кошка = black cat'],
  ['trust.oneSign', 0, 'chat=cat\nchien=dog', '2: chat = cat'],
  ['trust.brackets', 0, 'le chat (cat)\nle chien (dog)', '2: le chat = cat'],
  ['trust.wordJoiner', 0.7, 'well-known\npart-time\nmake-up\nx-ray\napple', '5: well-known = well-known (or --separator -)'],
  ['trust.none', 0, 'cat\ndog\nfish', '3: cat = cat'],
  ['trust.space', 0, 'one 1\ntwo 2\nthree 3', '3: one = 1 (or --separator none)'],
  ['trust.line', 0, 'кошка\ncat\nсобака\ndog', '2: кошка = cat'],

  ['penalties.leftoverSeparator', 0, 'chat: cat - a pet\nchien: dog - a friend', '2: chat = cat - a pet'],
  ['penalties.tornQuotes', 0, '"oui, merci" - yes\n"non, merci" - no', '2: oui, merci = yes'],
  ['penalties.cutInProse', 0, 'chat   cat, tomcat\nchien   dog, hound', '2: chat = cat, tomcat (or --separator comma)'],
  ['penalties.cutInNumber', 0, '10:30\n11:45\n12:15', '3: 10:30 = 10:30 (or --separator colon)'],
  ['penalties.notWords', 0, '1,chat,cat\n2,chien,dog', '2: chat = cat'],
  ['penalties.address', 0, 'chat,https://example.org/chat,cat\nchien,https://example.org/chien,dog', '2: chat = cat'],
  ['penalties.sameAsFront', 0, 'chat,chat,cat\nos,os,bone\nau,au,to the', '3: chat = cat'],
  ['penalties.formOfFront', 0, '猫,māo,cat\n天,tiān,sky', '2: 猫 = cat (or --columns 1,2)'],
  ['penalties.exampleOfFront', 0, 'chat,Le chat dort.,cat\nchien,Mon chien aboie.,dog', '2: chat = cat (or --columns 1,2)'],

  ['merits.evenRows', 0, 'grand: big;large\npetit: small;little;tiny\nbeau: fine;nice;fair;good', '3: grand = big;large (or --separator semicolon)'],
  ['merits.goodSides', 0, 'chat=cat;1\nchien=dog;1\neau=water;1', '3: chat=cat = 1 (or --separator "=") (or --columns 1)'],
  ['merits.variety', 0, 'noun,chat,cat\nnoun,chien,dog\nnoun,eau,water', '3: chat = cat'],

  ['bonuses.unlikeSides', 0, 'Capital of France?\nParis\nCapital of Peru?\nLima', '2: Capital of France? = Paris'],
  ['bonuses.spaceBetweenSides', 0, 'French English\nchat cat\nchien dog', '2: chat = cat (or --separator none)'],
  ['bonuses.nearlyAllPower', 1, 'Who?\ncat\ndog\nfish\nbird\nhorse', '6: Who? = Who? (or --separator line)'],

  ['headingWeights.form', 1, 'word,plural,meaning\nœil,yeux,eye\nciel,cieux,sky', '2: œil = eye'],
  ['headingWeights.detail', 1, 'word,note,meaning\nchat,a pet,cat\neau,a drink,water', '2: chat = cat'],


  ['margins.front', 1, 'chat,cat,Katze\neau,water,Wasser\nlit,bed,Bett\navocat,lawyer,Anwalt\navocat,avocado,Avocado', '5: chat = cat (or --columns 1,3)'],
  ['margins.back', 1, 'chat,cat,Katze\nmatou,cat,Kater\nchien,dog,Hund\neau,water,Wasser\nlit,bed,Bett\nmer,sea,Meer', '6: chat = cat (or --columns 1,3)'],
  ['margins.rivalColumn', 2, 'chat,cat,Katze\nchien,dog,Hund', '2: chat = cat (or --columns 1,3)'],
  ['margins.rivalSplitter', 1, 'chat;cat,tomcat\nchien;dog,hound', '2: chat = cat,tomcat (or --separator comma)'],
  ['margins.lessTrustedRival', 0.55, 'le chat (cat)\nle chien (dog)', '2: le chat = cat'],
  ['margins.rivalEncoding', 1, bytes('été,summer\nniño,boy'), '2: été = summer (or --encoding windows-1252)'],

  ['least.pairsInSameReading', 2, 'chat - cat\nchien - dog', '2: chat = cat'],
  ['least.cellsForStyle', 1, 'Paris,France\nchat,cat', '2: Paris = France'],
  ['least.cellsInStyle', 0, 'Lundi,Monday\nMardi,Tuesday\nJeudi,Thursday', '3: Lundi = Monday'],
  ['least.lettersInHeading', 0, 'no,non\nyes,oui\ncat,chat', '3: no = non'],
  ['least.bullets', 1, '1. Mai = May Day', '1: 1. Mai = May Day'],
  ['least.linesWithBullets', 0, '1. Mai = May Day\n3. Oktober = Unity Day\nOstern = Easter\nAdvent = Advent', '4: 1. Mai = May Day'],
  ['least.twoLineCardsWithBullets', 1, '1. Capital of France?\nParis\n2. Capital of Peru?\nLima', '2: Capital of France? = Paris'],
  ['least.cardsOfTwoLines', 0, 'кошка\ncat\nсобака\ndog', '2: кошка = cat'],
  ['least.fullRows', 1, 'chat,m,cat\nchien,m,dog\nvite,fast', '3: chat = cat (or --columns 1,2)'],
  ['least.wordsInExample', 0, 'bus,le bus,on the road\ntaxi,le taxi,in town\ntram,le tram,on rails', '3: bus = le bus (or --columns 1,3)'],
  ['least.lettersInExampleWord', 0, 'o,either one or the other,conj.\ne,and then also,link\nse,in case that,cond.', '3: o = either one or the other (or --columns 1,3)'],
  ['least.scoreOfTableBeside', 0, 'chat,cat,,1,x\nchien,dog,,2,x\neau,water,,3,x', '3: chat = cat'],
  ['least.relativeVariety', 0, 'chat,noun\nchien,noun\neau,noun\nlit,noun', '4: chat = noun (or --columns 1)'],
  ['least.proseLines', 0, '# French\n## Week 1\n### Monday\nchat - cat', '1: chat = cat'],
  ['least.prosePerRow', 0, `${lines(20, (week) => `Week ${week}, part one`)}\nWord|Meaning\n-|-\n${pairs(8, '|')}`, '8: chat = cat'],
  ['least.linesInTwoScripts', 2, 'кошка black cat\nдом\nвода\nхлеб', '4: кошка black cat = кошка black cat (or --separator script)'],
  ['trust.labels', 0, 'Vorn: lit\nHinten: bed\nVorn: mer\nHinten: sea', '2: lit = bed'],
  ['least.trustForOneLine', 0, { typed: 'well-known' }, 'no pair'],

  ['most.wordsInKnownHeading', 1, 'English word,French word\ncat,chat\ndog,chien', '2: cat = chat'],
  ['most.wordsInAnyHeading', 99, 'Noun,A word for a person or a thing\nAdverb,It says how\nClause,Part of a sentence', '3: Noun = A word for a person or a thing'],
  ['most.titles', 0, `French\nWeek 3\n${pairs(3)}`, '3: chat = cat'],
  ['most.lostRows', 0, `${pairs(11)}\nseul;alone;solo`, '11: chat = cat'],
];

async function readingOf(list: Reason[2]) {
  if (typeof list === 'object' && 'typed' in list) {
    return readTypedLine(list.typed)?.pair.join(' = ') ?? 'no pair';
  }
  const { pairs, doubts } = await readDeck(Buffer.from(list));
  const flags = doubts.map(({ flag }) => ` (or ${flag})`);
  return `${pairs.length}: ${pairs[0]!.join(' = ')}${flags.join('')}`;
}

function takeOut(weight: string, off: number) {
  const [group = '', name = ''] = weight.split('.');
  const figures = (weights as Record<string, Record<string, number>>)[group]!;
  const usual = figures[name]!;
  figures[name] = off;
  onTestFinished(() => void (figures[name] = usual));
}

test.each(reasons)('%s', async (weight, off, list, rightly) => {
  expect(await readingOf(list)).toBe(rightly);
  takeOut(weight, off);
  expect(await readingOf(list)).not.toBe(rightly);
});

test.each([
  ['en bil,bilen,car\nett hus,huset,house', ['en bil', 'car']],
  ['chat,chat,cat\nchien,chien,dog', ['chat', 'cat']],
])('in %j a word is paired with its meaning, and not with itself', async (list, pair) => {
  expect((await readDeck(Buffer.from(list))).pairs[0]).toEqual(pair);
});

test('every weight has its reason', () => {
  const all = Object.entries(weights).flatMap(([group, figures]) =>
    Object.keys(figures).map((name) => `${group}.${name}`),
  );
  expect(reasons.map(([weight]) => weight).sort()).toEqual(all.sort());
});
