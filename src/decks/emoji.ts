// Each emoji is one code point from Unicode 9 or earlier that is wide by default, which terminals
// agree on. Seeds pick from these lists by position, so the lists may not change.

// prettier-ignore
export const animals = {
  dog: '🐶', cat: '🐱', mouse: '🐭', rabbit: '🐰', fox: '🦊', bear: '🐻', panda: '🐼', koala: '🐨', tiger: '🐯', lion: '🦁',
  cow: '🐮', pig: '🐷', frog: '🐸', monkey: '🐵', chicken: '🐔', penguin: '🐧', duck: '🦆', eagle: '🦅', owl: '🦉', bat: '🦇',
  horse: '🐴', unicorn: '🦄', bee: '🐝', caterpillar: '🐛', butterfly: '🦋', snail: '🐌', ladybird: '🐞', ant: '🐜',
  scorpion: '🦂', turtle: '🐢', snake: '🐍', lizard: '🦎', octopus: '🐙', shrimp: '🦐', crab: '🦀', fish: '🐠',
  dolphin: '🐬', whale: '🐳', shark: '🦈', crocodile: '🐊', gorilla: '🦍', elephant: '🐘', rhino: '🦏', camel: '🐫',
  sheep: '🐑', goat: '🐐', deer: '🦌', turkey: '🦃', dragon: '🐉', hatchling: '🐣',
} as const;

// prettier-ignore
export const food = {
  apple: '🍎', pear: '🍐', orange: '🍊', lemon: '🍋', banana: '🍌', watermelon: '🍉', grapes: '🍇', strawberry: '🍓',
  cherries: '🍒', pineapple: '🍍', kiwi: '🥝', avocado: '🥑', aubergine: '🍆', cucumber: '🥒', carrot: '🥕', corn: '🌽',
  potato: '🥔', mushroom: '🍄', peanuts: '🥜', chestnut: '🌰', bread: '🍞', croissant: '🥐', baguette: '🥖',
  pancakes: '🥞', cheese: '🧀', drumstick: '🍗', bacon: '🥓', burger: '🍔', chips: '🍟', pizza: '🍕', 'hot dog': '🌭',
  taco: '🌮', 'fried egg': '🍳', salad: '🥗', popcorn: '🍿', rice: '🍚', spaghetti: '🍝', sushi: '🍣', 'ice cream': '🍦',
  doughnut: '🍩', biscuit: '🍪', cake: '🎂', chocolate: '🍫', sweet: '🍬', lollipop: '🍭', custard: '🍮', honey: '🍯',
  milk: '🥛', coffee: '☕', 'lunch box': '🍱',
} as const;

export type PictureName = keyof typeof animals | keyof typeof food;

/** Alike in colour and outline when they are only a few cells high. */
export const lookAlikes: readonly (readonly PictureName[])[] = [
  ['camel', 'goat', 'deer'],
  ['dolphin', 'whale'],
  ['caterpillar', 'snake', 'lizard', 'crocodile', 'dragon'],
  ['gorilla', 'elephant', 'rhino'],
  ['eagle', 'bat', 'turkey'],
  ['fox', 'tiger'],
  ['bear', 'monkey'],
  ['shrimp', 'crab'],
  ['potato', 'peanuts', 'croissant', 'baguette', 'hot dog'],
  ['apple', 'strawberry'],
  ['kiwi', 'avocado'],
  ['pear', 'lemon'],
  ['cheese', 'pizza'],
];

/** In a few rows of blocks, these are only blobs. */
// prettier-ignore
export const faintPictures: readonly PictureName[] = [
  'eagle', 'bat', 'caterpillar', 'ant', 'scorpion', 'lizard', 'shrimp', 'whale', 'crocodile',
  'gorilla', 'rhino', 'goat', 'deer', 'turkey', 'dragon', 'peanuts', 'chestnut', 'drumstick',
  'bacon', 'spaghetti', 'chocolate', 'custard', 'honey', 'lunch box',
];

/** A player's picture. Each is bold, has colours of its own, and is on no card. */
// prettier-ignore
export const avatars = {
  rocket: '🚀', rainbow: '🌈', sunflower: '🌻', car: '🚗', ball: '⚽', balloon: '🎈',
  ghost: '👻', present: '🎁', boat: '⛵', moon: '🌙', snowman: '⛄', robot: '🤖',
} as const;

export type Avatar = keyof typeof avatars;
export const avatarNames = Object.keys(avatars) as Avatar[];

/** These stand for something, and are on no card either. */
export const emblems = { crown: '👑', trophy: '🏆', again: '🔄' } as const;
