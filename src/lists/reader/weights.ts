// Every figure by which the reader judges. weights.test.ts has, for each, a list that is misread
// or needlessly doubted without it.
// Most measures are a share of some rows, from 0 to 1, and a score is their product.

/** How unlikely each splitter is to fit a file by chance. */
export const trust = {
  /** A file's own word can still lose: a spreadsheet may have saved its rows with another. */
  declared: 100,
  cards: 5,
  tab: 4,
  labels: 2,
  semicolon: 1,
  comma: 1,
  pipe: 1,
  dash: 0.95,
  longerSigns: 0.92,
  spacedColon: 0.9,
  spaces: 0.9,
  colon: 0.8,
  script: 0.78,
  oneSign: 0.7,
  brackets: 0.58,
  wordJoiner: 0.55,
  none: 0.45,
  space: 0.42,
  line: 0.4,
};

/** How much of its score a splitter or a column loses when every row has the flaw. */
export const penalties = {
  leftoverSeparator: 0.4,
  tornQuotes: 0.5,
  cutInProse: 0.25,
  cutInNumber: 0.5,
  notWords: 0.5,
  address: 0.9,
  sameAsFront: 0.8,
  formOfFront: 0.3,
  exampleOfFront: 0.35,
};

/** How much of a score has to be earned by the merit. */
export const merits = { evenRows: 0.3, goodSides: 0.3, variety: 0.75 };

/** What a splitter that fits many a bare list gains from a sign that there are two sides. */
export const bonuses = {
  unlikeSides: 1,
  spaceBetweenSides: 0.3,
  /** Raising the share of rows to this power leaves little of it, unless it is nearly all. */
  nearlyAllPower: 4,
};

/** How much a card wants a column with such a heading, where a side's heading is 1. */
export const headingWeights = { form: 0.6, detail: 0.4 };

/** The share of the best score that a candidate needs for each part. */
export const margins = {
  front: 0.7,
  back: 0.8,
  rivalColumn: 0.6,
  rivalSplitter: 0.55,
  /** One that often fits by chance must come closer. */
  lessTrustedRival: 0.8,
  rivalEncoding: 0.8,
};

/** The least count, or share of rows, that is taken as a sign of something. */
export const least = {
  /** A splitter that gives so many of the best one's pairs is only the same reading again. */
  pairsInSameReading: 0.9,
  /** A column has a style where it has so many cells, and so large a share of them are in it. */
  cellsForStyle: 2,
  cellsInStyle: 0.9,
  /** Words such as `ja` and `no` are too short to count as a heading by themselves. */
  lettersInHeading: 3,
  /** With fewer bullets than these, they are taken for the cards' own text. */
  bullets: 2,
  linesWithBullets: 0.75,
  twoLineCardsWithBullets: 0.3,
  /** Marks of where cards start are trusted where so many of the cards then have two lines. */
  cardsOfTwoLines: 0.6,
  /** Where more rows than this reach the last column, but not all do, the others stop short. */
  fullRows: 0.5,
  wordsInExample: 3,
  lettersInExampleWord: 3,
  /** Below this score, a group of columns is remarks or figures, and no list of its own. */
  scoreOfTableBeside: 0.45,
  /** A side with less of the other's variety may be a label, such as a lesson. */
  relativeVariety: 0.5,
  /** Headings and prose are suspect from so many lines, and so many for each row of cards. */
  proseLines: 20,
  prosePerRow: 3,
  /** Where so many of a bare list's lines are in two scripts, those are likely its two sides. */
  linesInTwoScripts: 0.25,
  /** One typed line is too little to show that a hyphen, a space or a bare colon parts its sides. */
  trustForOneLine: 0.9,
};

export const most = {
  wordsInKnownHeading: 2,
  /** A cell with more words than this is a card's text. */
  wordsInAnyHeading: 4,
  /** More titles than this may be cards that were not split. */
  titles: 5,
  /** The share of its rows that a list may lose without a doubt. */
  lostRows: 0.1,
};
