import { limits } from '../../config.js';
import { animals, food, type PictureName } from '../../decks/pictures.js';
import { utcDate } from '../../saves/record.js';
import { grammarOf } from './grammar.js';

// Every sentence that a player reads or hears. The other catalogues have this one's type.

const { n, plural, percent, and, or, date, weekday } = grammarOf('en-GB');

/** The same as `Intl` gives, whose number formats would add 25 ms to the launch of a solo game. */
const decimal = (value: number, digits = 1) => value.toFixed(digits);

type Scores = readonly (readonly [name: string, count: number])[];
type Shown = readonly [face: string, place: string];

const tries = (count: number) => n(count, 'try', 'tries');
const pairs = (count: number) => n(count, 'pair', 'pairs');
const games = (count: number) => n(count, 'game', 'games');
const days = (count: number) => n(count, 'day', 'days');
const inTries = (numbers: readonly number[]) =>
  `${plural(numbers.length, 'Try', 'Tries')} ${and(numbers.map(String))}`;

export const en = {
  gameName: 'Memory',
  tries,
  pairs,
  games,
  percent,
  date,
  weekday,
  seconds: (count: number) => n(count, 'second', 'seconds'),
  par: (value: number) => `par ${decimal(value)}`,
  pairsLeft: (count: number) => `${pairs(count)} left`,
  seed: (seed: string) => `Seed: ${seed}`,
  place: (row: number, column: number) => `row ${row}, column ${column}`,
  sizeSpoken: (rows: number, columns: number) => `${rows} by ${columns}`,
  sumSpoken: (left: string, right: string) => `${left} plus ${right}`,
  letterSpoken: (letter: string, word: string) => `${letter} for ${word}`,
  means: (front: string, back: string) => `${front} means ${back}`,
  titles: {
    classic: (size: string) => `classic ${size}`,
    solitaire: (size: string) => `solitaire ${size}`,
    counts: (size: string) => `daily ${size}`,
    repeat: (size: string) => `daily (not counted) ${size}`,
  },
  decks: { numbers: 'numbers', letters: 'letters', animals: 'animals', food: 'food', sums: 'sums' },

  player: (number: number) => `Player ${number}`,
  numbered: (name: string, number: string) => `${name} ${number}`,
  levels: { easy: 'easy', medium: 'medium', hard: 'hard', master: 'master' },
  computer: { easy: 'bot:easy', medium: 'bot:medium', hard: 'bot:hard', master: 'bot:master' },
  computerSpoken: {
    easy: 'The easy computer',
    medium: 'The medium computer',
    hard: 'The hard computer',
    master: 'The master computer',
  },
  aboutLevels: {
    easy: 'Forgets almost at once.',
    medium: 'Forgets older cards, as people do.',
    hard: 'Forgets nothing.',
    master: 'Forgets nothing, and gives away as little as it can.',
  },

  rules: {
    winPair: 'Turn two cards: a match wins the pair.',
    turnBack: 'Turn two cards: if they differ, they turn back.',
    words: 'Turn two cards: a word matches its meaning.',
    sums: 'Turn two cards: a sum matches its answer.',
    turnPasses: 'The turn passes after every try.',
    turnPassesUnlessHelped: 'The turn passes after a try, but help gives a second try.',
    goAgain: 'A match earns another try.',
    mostPairs: 'Most pairs wins.',
    solo: 'Find every pair in as few tries as you can.',
    together: 'Take turns, and find every pair together in few tries.',
    helped: (names: readonly string[]) =>
      `${and(names)} ${plural(names.length, 'gets', 'get')} help.`,
  },

  pick: { first: 'Pick a card.', second: 'Pick a second card.' },
  namePick: {
    first: (name: string) => `${name}, pick a card.`,
    second: (name: string) => `${name}, pick a second card.`,
  },
  isPlaying: (name: string) => `${name} is playing.`,
  isNext: (name: string) => `${name} is next.`,
  match: 'Match!',
  matchFor: (name: string) => `Match! ${name} wins the pair.`,
  noMatch: 'No match.',
  goAgain: 'Go again!',
  tryOnceMore: 'Have another try!',
  followStars: (star: string) => `Look for the ${star}`,
  hintPair: (one: string, other: string) => `Hint: there is a pair at ${one} and ${other}.`,
  hintTwin: (place: string) => `Hint: try ${place}.`,
  pressAKey: 'Press a key.',
  rowAndColumn: 'Row and column:',
  thisIsTheLayout: 'This is the layout. Press a key to play.',
  newWords: (count: number) => `${n(count, 'new word', 'new words')} in this game:`,
  progress: (made: number, left: number) => `${tries(made)}, ${pairs(left)} left.`,
  scores: (scores: Scores) =>
    `${scores.map(([name, count]) => `${name} has ${count}`).join(', ')}.`,
  gamesWon: (wins: Scores) =>
    `Games won: ${wins.map(([name, count]) => `${name} ${count}`).join(', ')}.`,
  gamesDrawn: (count: number) => `${n(count, 'draw', 'draws')}.`,
  refusals: {
    'off-board': 'That place is off the board.',
    'already-turned': 'That card is already turned.',
    'already-matched': 'That card is already matched.',
    'two-cards-showing': 'Two cards are already showing.',
    'nothing-to-conceal': 'No cards are showing.',
    'game-over': 'The game is over.',
    'too-soon': 'Wait a moment.',
  },
  tooSmall: (columns: number, rows: number) => `Too small: needs ${columns}x${rows}.`,
  makeLarger: (columns: number, rows: number) =>
    `This window is ${columns}x${rows}. Make it larger to go on, or press Esc to quit.`,
  forMore: (key: string) => `${key} for more`,
  savedForLater: (command: string) => `Your game is saved. To go on with it, run: ${command}`,

  pause: {
    question: 'Quit this game?',
    saved: 'You can resume it later.',
    unsaved: 'It has not been saved.',
    keepPlaying: 'Keep playing',
    help: 'Help',
    layout: 'Layout',
  },

  result: {
    cleared: (count: number) => `Cleared in ${tries(count)}.`,
    wellDone: (count: number) => `Well done, all of you! ${pairs(count)} found.`,
    win: (name: string, count: number) => `${name} wins with ${pairs(count)}.`,
    draw: (names: readonly string[], count: number) =>
      `Draw: ${and(names)} have ${pairs(count)} each.`,
    unfinished: 'Unfinished.',
    perfect: 'Perfect memory!',
    newBest: (before: number) => `A new best! It was ${tries(before)}.`,
    onPar: 'That is right on par.',
    overPar: (gap: number) => `That is ${decimal(gap)} over par.`,
    underPar: (gap: number) => `That is ${decimal(gap)} under par.`,
    parIs: (value: number) =>
      `Par is ${decimal(value)} tries: what a perfect memory needs on average.`,
    youRemembered: (taken: number, chances: number) =>
      `You remembered ${taken} out of ${chances} (${percent(taken / chances)} recall).`,
    remembered: (name: string, taken: number, chances: number) =>
      `${name} remembered ${taken} out of ${chances} (${percent(taken / chances)} recall).`,
    youHadNoChance: 'You never had a sure match to take.',
    hadNoChance: (name: string) => `${name} never had a sure match to take.`,
    wasHelped: (name: string) => `${name} played with help.`,
    slipsAndLuck: (slips: number, lucky: number) =>
      `${n(slips, 'slip', 'slips')}, ${n(lucky, 'lucky match', 'lucky matches')}.`,
    figures: {
      slips: (count: number) => plural(count, 'slip', 'slips'),
      tries: (count: number) => plural(count, 'try', 'tries'),
      time: 'time',
    },
    toPractise: 'Pairs to practise',
    time: (time: string) => `Time: ${time}.`,
    playAgain: 'Play again? (y/n)',
    question: 'Play again?',
    again: 'Again',
    trySize: (size: string) => `Try ${size}`,
    tryLevel: (level: string) => `Try ${level}`,
  },

  daily: {
    share: (day: string, count: number, par: number, slips: number, time: string) =>
      `Memory daily ${day}: ${tries(count)} (par ${decimal(par)}), ${n(slips, 'slip', 'slips')}, ${time}`,
    toShare: 'To share',
    firstCounts: 'Only your first attempt of the day counts',
    streak: (count: number) => `Daily streak: ${days(count)}.`,
    bestStreak: (count: number) => `Best: ${days(count)}.`,
    triesSince: (time: number) => `Tries each day since ${date(time)}:`,
    daysPlayed: (played: number, of: number) => `Played on ${played} of the last ${days(of)}.`,
    spread: 'Daily deals by their tries',
    triesOnDays: (count: number, times: number) => `${tries(count)} on ${days(times)}.`,
  },

  review: {
    title: 'Review',
    tryByTry: 'Try by try',
    ruler: 'Try',
    verdicts: {
      match: 'match',
      lucky: 'lucky match',
      helped: 'match with help',
      slip: 'slip',
      miss: 'no match',
    },
    oneTry: (
      number: number,
      name: string | undefined,
      [one, here]: Shown,
      [other, there]: Shown,
      verdict: string,
    ) =>
      `Try ${number}${name ? `, ${name}` : ''}: ${one} at ${here} and ${other} at ${there}: ${verdict}.`,
    slips: 'Slips',
    slipsOf: (name: string) => `${name}'s slips`,
    noSlips: 'None: no sure match was missed.',
    twinShown: (numbers: readonly number[], face: string, place: string) =>
      `${inTries(numbers)}: the other ${face} had been shown at ${place}.`,
    matchShown: (numbers: readonly number[], face: string, match: string, place: string) =>
      `${inTries(numbers)}: the match for "${face}", "${match}", had been shown at ${place}.`,
    twinsShown: (numbers: readonly number[], face: string, here: string, there: string) =>
      `${inTries(numbers)}: both cards with ${face} had been shown, at ${here} and ${there}.`,
    bothShown: (
      numbers: readonly number[],
      one: string,
      other: string,
      here: string,
      there: string,
    ) => `${inTries(numbers)}: "${one}" and "${other}" had been shown, at ${here} and ${there}.`,
    betterFor: (name: string) => `Better moves for ${name}`,
    seenCard: (number: number, gain: number) =>
      `Try ${number}: a second card already seen was better, by ${decimal(gain, 2)} pairs on average.`,
    whySeenCard:
      'A new second card may hand your opponent a pair. One already seen gives nothing away.',
  },

  replay: {
    title: 'Replay',
    heading: (id: string, title: string, time: number) => `Game ${id}: ${title}, ${utcDate(time)}.`,
    headingSpoken: (title: string, time: number) =>
      `Replay of ${title}, played on ${date(time, true)}.`,
    dealt: 'The cards are dealt.',
    turnsACard: (number: number, name: string) => `Try ${number}: ${name} turns a card.`,
    tryNumber: (number: number) => `Try ${number}:`,
    slip: 'Slip',
    tip: 'Tip',
    lucky: 'Lucky match!',
    helped: 'A match, with help.',
    position: (flip: number, flips: number) => `Flip ${flip} of ${flips}`,
    playing: (flip: number, flips: number) => `Flip ${flip} of ${flips}, playing`,
  },

  stats: {
    none: 'No games yet. Play one, and it will show here.',
    of: (name: string) => `Statistics for ${name}`,
    games: 'Games',
    totals: (finished: number, open: number) =>
      open > 0
        ? `${games(finished)} finished, ${open} unfinished.`
        : `${games(finished)} finished.`,
    contests: (wins: number, draws: number, of: number) =>
      `${n(wins, 'win', 'wins')} and ${n(draws, 'draw', 'draws')} in ${games(of)} against others.`,
    duels: 'Against the computer',
    record: (wins: number, draws: number, losses: number) =>
      `${n(wins, 'win', 'wins')}, ${n(draws, 'draw', 'draws')}, ${losses} lost`,
    bests: 'Best solo games',
    bestTries: (count: number, par: number) => `${tries(count)} (par ${decimal(par)})`,
    fastest: (time: string) => `fastest ${time}`,
    recall: (count: number) => `Recall in the last ${games(count)}`,
    latestRecall: (share: number) => `Oldest first. Latest: ${percent(share)}.`,
    recallSpoken: (mean: number, latest: number) =>
      `${percent(mean)} on average, and ${percent(latest)} in the latest.`,
    listOf: (name: string, list: string) => `${name}'s words in ${list}`,
    words: (known: number, learning: number, unmet: number) =>
      `${known} known, ${learning} being learnt, ${unmet} still new.`,
    hardest: (words: readonly string[]) => `Hardest: ${words.join('; ')}`,
    recent: 'Recent games',
    unfinished: 'unfinished',
    won: (name: string) => `${name} won`,
    drawn: 'a draw',
    idSpoken: (letters: string) => `ID ${letters}`,
  },

  menu: {
    menu: 'Menu',
    resume: 'Resume',
    triesIn: (title: string, count: number) => `${title}, ${tries(count)} in`,
    play: 'Play',
    family: 'Play with pictures',
    aboutFamily: 'For the whole family, with help for the youngest.',
    noRoomForPictures: 'In this window, that board is too large for pictures.',
    computer: 'Play the computer',
    alone: 'Play alone',
    daily: 'Daily deal',
    aboutDaily: 'The same deal for everyone today. Your first attempt counts.',
    doneToday: (count: number) => `today: ${tries(count)}`,
    streak: (count: number) => `streak: ${days(count)}`,
    lists: 'Word lists',
    aboutLists: 'Learn your own words, from a file or typed in.',
    setup: 'Set up a game',
    aboutSetup: 'Names, pictures, help for the youngest, and the rules.',
    history: 'Statistics and replays',
    aboutStats: 'Bests, wins, words and your streak.',
    replay: 'Watch a replay',
    howToPlay: 'How to play',
    language: 'Language',
    quit: 'Quit',
    start: 'Start',
    done: 'Done',
    yes: 'yes',
    no: 'no',
    whoPlays: 'Who plays',
    someoneElse: 'Someone else',
    level: 'Level',
    players: 'Players',
    aboutPlayers: 'Choose this to give names, or to add a computer.',
    aboutUnnamed: 'Choose this to type a name.',
    aboutSeat: 'Choose this to rename, help or remove this player.',
    addPlayer: 'Add a player',
    name: 'Name',
    playedBy: 'Played by',
    person: 'a person',
    computerAt: (level: string) => `computer, ${level}`,
    remove: 'Remove this player',
    helpFor: 'Help for',
    getsHelp: 'Gets help',
    nobody: 'nobody',
    aboutHelp: 'Unless ahead, they are shown pairs already seen, and get a second try.',
    deck: 'Cards',
    upTo: (size: string) => `up to ${size}`,
    ownList: 'Your own pictures or words',
    size: 'Size',
    otherSize: 'Another size',
    scoring: 'Scoring',
    contest: 'most pairs wins',
    together: 'all together',
    turnRule: 'Turn rule',
    goAgain: 'go again on a match',
    turnPasses: 'turn always passes',
    reveal: 'Reveal time',
    aboutReveal: (seconds: number) =>
      `How long two cards stay up. Usual is ${n(seconds, 'second', 'seconds')}, more for long words.`,
    reveals: { auto: 'usual', key: 'until a key' },
    otherTime: 'Another time',
    mode: 'Mode',
    modes: { classic: 'classic', solitaire: 'solitaire' },
    aboutMode: {
      stay: (origin: number) =>
        `Matched cards stay face up. Rows and columns count from ${origin}.`,
      leave: (origin: number) =>
        `Matched cards leave the board. Rows and columns count from ${origin}.`,
    },
    animation: 'Animation',
    pictures: 'Pictures',
    pictureChoices: {
      auto: 'as sharp as can be',
      blocks: 'blocks',
      kitty: 'pixels (kitty)',
      sixel: 'pixels (sixel)',
    },
    aboutPictures: 'How pictures are drawn. Blocks work in every terminal.',
  },

  lists: {
    example: 'example',
    browse: 'Look for a file or folder',
    formats: 'CSV, a workbook, or text from Anki, Quizlet or your notes.',
    path: 'Type a path',
    typePath: 'Type the path of a list or a folder of pictures, or drop it here.',
    type: 'Type or paste pairs',
    aboutTyping: 'One pair a line, such as: chat - cat. An empty line ends the list.',
    notAPair: (line: string) =>
      `${line} is not a pair. Put a dash between its two sides: chat - cat.`,
    leftOut: (cells: string) => `A card has two sides, so ${cells} was left out.`,
    savedIn: (count: number, path: string) => `${pairs(count)} saved in ${path}`,
    folder: 'folder',
    up: 'Up one folder',
    missing: (name: string, folder: string) => `There is no ${name} in ${folder}. Has it moved?`,
    fillsUpTo: (name: string, size: string) => `${name} fills boards up to ${size}.`,
    skippedIn: (count: number, name: string) =>
      `${n(count, 'line', 'lines')} of ${name} skipped: "memory deck" says why.`,
    pairCount: (count: number, skipped: number) =>
      skipped > 0 ? `${pairs(count)}, ${n(skipped, 'line', 'lines')} skipped:` : `${pairs(count)}:`,
    use: 'Use this list',
    front: 'Front',
    back: 'Back',
    column: (number: number, name: string) => `column ${number}, ${name}`,
    lastColumn: "each row's last",
    header: 'First row is headings',
    separator: 'Separator',
    sheet: 'Sheet',
    encoding: 'Encoding',
    separators: {
      comma: 'comma',
      semicolon: 'semicolon',
      tab: 'tab',
      pipe: 'upright bar',
      colon: 'colon',
      space: 'space',
      spaces: 'several spaces',
      brackets: 'brackets',
      cards: 'all on one line',
      script: 'change of alphabet',
      line: 'every two lines',
      none: 'none',
    },
    noPairs: 'Read like this, the file gives no pairs.',
    doubts: {
      header: 'Is the first row a pair, or headings?',
      columns: 'Are these the right two columns?',
      separator: 'Are the lines split in the right place?',
      encoding: 'Do the letters look right? If not, change the encoding.',
      sheet: 'Is this the right sheet?',
      'bare-list': 'Each word would match itself. Is that right?',
      skipped: 'Much of the file gave no pair.',
      uneven: 'Some rows have more cells than the rest.',
    },
  },

  files: {
    reading: (done: number, total: number) => `Reading pictures: ${done} of ${total}`,
    useThese: 'Use the pictures here',
    noneUsable: (name: string) => `No picture in ${name} can be used.`,
    andMore: (count: number) => `${count} more passed over: "memory deck" names them.`,
    faults: {
      damaged: 'it is damaged, or is no JPEG, PNG, WebP or GIF. Save it again.',
      heic: 'it is a HEIC picture. Export it as a JPEG.',
      tooManyBytes: `it is over ${limits.pictureMegabytes} MB. Save a smaller copy.`,
      tooManyPixels: `it is over ${limits.pictureMegapixels} megapixels. Save a smaller copy.`,
      unreadable: 'it cannot be read. Check that you may open it.',
      notInFolder: "there is no such picture under the list's folder, so it is shown as text.",
      noDecoder:
        'pictures need the optional package sharp. Install Memory again without --omit=optional.',
    },
  },

  typing: {
    notANumber: {
      row: (word: string, from: number, to: number) =>
        `${word} is not a whole number: rows go from ${from} to ${to}.`,
      column: (word: string, from: number, to: number) =>
        `${word} is not a whole number: columns go from ${from} to ${to}.`,
    },
    offBoard: {
      row: (word: string, from: number, to: number) =>
        `Row ${word} is off the board: rows go from ${from} to ${to}.`,
      column: (word: string, from: number, to: number) =>
        `Column ${word} is off the board: columns go from ${from} to ${to}.`,
    },
    noNumber: 'No number was typed: give a row and a column.',
    noRow: 'Give the row as well.',
    tooMany: 'That is more than two numbers: give a row and a column.',
    needsSpace: 'Put a space before the column.',
    aboutSize: (most: number) => `Type rows and columns, as in 4x6, each from 1 to ${most}.`,
    notASize: (text: string) => `${text} is not a size. Use ROWSxCOLUMNS: 4x6.`,
    sizeOutOfRange: (text: string, most: number) =>
      `${text} is out of range: rows and columns each go from 1 to ${most}.`,
    oddSize: (size: string, cards: number, others: readonly string[]) =>
      `${size} has ${n(cards, 'card', 'cards')}, which cannot all be paired. Try ${or(others)}.`,
    aboutTime: (most: number) => `Type a number of seconds, up to ${most}.`,
    notATime: (text: string, most: number) =>
      `${text} is not a reveal time. Give 0 to ${most} seconds, or "key".`,
    aboutName: 'Type a name.',
    emptyName: "A player's name cannot be empty.",
    longName: (name: string, most: number) => `The name ${name} is longer than ${most} characters.`,
    sameName: (name: string) => `Two players are called ${name}. Change one name.`,
    notAComputer: (name: string, known: readonly string[]) =>
      `${name} is not a computer player's name. Try ${or(known)}.`,
    tooLong: (most: number) => `That is longer than ${most} characters.`,
  },

  plain: {
    title: (title: string) => `Memory: ${title}.`,
    debug: 'DEBUG: this game is not saved. Here is its layout; type layout to see it again.',
    howToType: (row: number, column: number) =>
      `Type one card a line as its row and column, such as ${row} ${column}. Type q to quit.`,
    pick: { first: 'Pick a first card (row column):', second: 'Pick a second card (row column):' },
    namePick: {
      first: (name: string) => `${name}, pick a first card (row column):`,
      second: (name: string) => `${name}, pick a second card (row column):`,
    },
    whichColumn: (row: number) => `Row ${row}, which column?`,
    pressEnter: 'Press Enter to go on.',
    notACard: (text: string) => `${text} is not a card.`,
    commands: 'The commands are score, left, row, repeat, time, stats, menu, help and quit.',
    longLine: (most: number) => `That line is longer than ${most} characters, so it was ignored.`,
    forReview: 'Type review to go through the game try by try.',
    next: (offer: string) => `Ready for more? ${offer}: type next.`,
    yesOrNo: 'Please answer y or n.',
    menuHelp:
      'Type a number, or just Enter for the first. You can also type back, repeat, help or quit.',
    setting: (label: string, value: string) => `${label}: ${value}`,
    whichNumber: 'Which number?',
    noSuchNumber: (most: number) => `The numbers go from 1 to ${most}.`,
    nextPair: 'Next pair?',
  },

  spoken: {
    board: (rows: number, columns: number, origin: number) =>
      `The board has ${n(rows, 'row', 'rows')} and ${n(columns, 'column', 'columns')}, numbered from ${origin}. To turn a card, type its row, a space and its column.`,
    commands: [
      'Type row and a number to hear that row, or left for the cards still face down.',
      'You can also type repeat, score, time, stats or menu.',
      'Type help to hear this again, or q to quit.',
    ],
    forHelp: 'Type help for the rules.',
    firstCard: 'First card?',
    secondCard: 'Second card?',
    card: (row: number, column: number, face: string) => `Row ${row}, column ${column}: ${face}`,
    row: (row: number) => `Row ${row}.`,
    column: (column: number, holds: string) => `Column ${column}: ${holds}`,
    whichRow: 'Type row and its number.',
    down: 'face down',
    gone: 'empty',
    matched: (face: string) => `${face}, matched`,
    matchedBy: (face: string, name: string) => `${face}, matched by ${name}`,
    turnOf: (name: string) => `${name}'s turn.`,
    goesAgain: (name: string) => `${name} goes again.`,
    allCards: (count: number) => `All ${count} cards.`,
    pairsLeft: (count: number) => `${pairs(count)} left.`,
    wholeRow: (row: number) => `All of row ${row}.`,
    columnsLeft: (row: number, columns: readonly number[]) =>
      `Row ${row}: ${plural(columns.length, 'column', 'columns')} ${and(columns.map(String))}.`,
  },

  /** What can be typed for each. The English words work in every language. */
  commands: {
    yes: ['y', 'yes'],
    no: ['n', 'no'],
    quit: ['q', 'quit', 'exit'],
    help: ['?', 'h', 'help'],
    back: ['b', 'back'],
    menu: ['m', 'menu'],
    repeat: ['r', 'repeat'],
    score: ['s', 'score'],
    left: ['l', 'left'],
    time: ['time'],
    stats: ['stats', 'statistics'],
    review: ['review'],
    next: ['next'],
    layout: ['layout'],
    row: ['row'],
    column: ['col', 'column'],
  },

  help: {
    keys: 'Keys',
    afterwards: 'After the game',
    words: [
      'A slip: you missed a match that had been shown.',
      'Recall: how many of those matches you took.',
      'A lucky match: its second card had never been shown.',
      'Par: the tries that a perfect memory needs on average.',
    ],
  },
  hints: {
    move: 'move',
    flip: 'flip',
    layout: 'layout',
    help: 'help',
    quit: 'quit',
    erase: 'erase',
    cancel: 'cancel',
    play: 'play',
    choose: 'choose',
    back: 'back',
    review: 'review',
    menu: 'menu',
    change: 'change',
    accept: 'accept',
    player: 'player',
    step: 'step',
  },
  keyNames: {
    escape: 'esc',
    space: 'space',
    enter: 'enter',
    click: 'click',
    paste: 'paste',
    digit: '0-9',
    arrows: 'arrows',
    left: 'left',
    right: 'right',
    up: 'up',
    down: 'down',
  },
  keys: {
    interrupt: 'Save and quit at once',
    suspend: 'Back to the shell until fg',
    redraw: 'Redraw the screen',
    left: 'Move left',
    up: 'Move up',
    down: 'Move down',
    right: 'Move right',
    nextCard: 'To the next face-down card',
    flip: 'Flip a card',
    typePlace: 'Type a row and a column',
    layout: 'Show the layout (debug mode)',
    help: 'Help (stops the clock)',
    pause: 'Pause, or quit',
    type: 'Type',
    submit: 'Accept',
    erase: 'Erase',
    eraseAhead: 'Erase ahead',
    clear: 'Erase all',
    cancel: 'Cancel',
    begin: 'Play',
    previous: 'Previous',
    next: 'Next',
    less: 'Previous value',
    more: 'Next value',
    choose: 'Choose',
    open: 'Open a list or folder that is dropped here',
    back: 'Go back',
    quit: 'Quit',
    menu: 'Go to the menu',
    again: 'Play again',
    review: 'Review the game try by try',
    first: 'To the start',
    last: 'To the end',
    play: 'Play by itself, or pause',
    scrollUp: 'Scroll up',
    scrollDown: 'Scroll down',
    pageUp: 'Scroll a page up',
    pageDown: 'Scroll a page down',
  },

  pictures: Object.fromEntries(
    Object.keys({ ...animals, ...food }).map((name) => [name, name]),
  ) as Record<PictureName, string>,
};

export type Messages = typeof en;
