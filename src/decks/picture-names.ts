import { animals, food, type PictureName } from './emoji.js';

export type PictureNames = Readonly<Record<PictureName, string>>;

const en = Object.fromEntries(
  Object.keys({ ...animals, ...food }).map((name) => [name, name]),
) as PictureNames;

// prettier-ignore
const de: PictureNames = {
  dog: 'Hund', cat: 'Katze', mouse: 'Maus', rabbit: 'Hase',
  fox: 'Fuchs', bear: 'Bär', panda: 'Panda', koala: 'Koala',
  tiger: 'Tiger', lion: 'Löwe', cow: 'Kuh', pig: 'Schwein',
  frog: 'Frosch', monkey: 'Affe', chicken: 'Huhn', penguin: 'Pinguin',
  duck: 'Ente', eagle: 'Adler', owl: 'Eule', bat: 'Fledermaus',
  horse: 'Pferd', unicorn: 'Einhorn', bee: 'Biene', caterpillar: 'Raupe',
  butterfly: 'Schmetterling', snail: 'Schnecke', ladybird: 'Marienkäfer', ant: 'Ameise',
  scorpion: 'Skorpion', turtle: 'Schildkröte', snake: 'Schlange', lizard: 'Eidechse',
  octopus: 'Krake', shrimp: 'Garnele', crab: 'Krebs', fish: 'Fisch',
  dolphin: 'Delfin', whale: 'Wal', shark: 'Hai', crocodile: 'Krokodil',
  gorilla: 'Gorilla', elephant: 'Elefant', rhino: 'Nashorn', camel: 'Kamel',
  sheep: 'Schaf', goat: 'Ziege', deer: 'Hirsch', turkey: 'Truthahn',
  dragon: 'Drache', hatchling: 'Küken', apple: 'Apfel', pear: 'Birne',
  orange: 'Orange', lemon: 'Zitrone', banana: 'Banane', watermelon: 'Melone',
  grapes: 'Trauben', strawberry: 'Erdbeere', cherries: 'Kirschen', pineapple: 'Ananas',
  kiwi: 'Kiwi', avocado: 'Avocado', aubergine: 'Aubergine', cucumber: 'Gurke',
  carrot: 'Möhre', corn: 'Mais', potato: 'Kartoffel', mushroom: 'Pilz',
  peanuts: 'Erdnüsse', chestnut: 'Kastanie', bread: 'Brot', croissant: 'Croissant',
  baguette: 'Baguette', pancakes: 'Pfannkuchen', cheese: 'Käse', drumstick: 'Hähnchen',
  bacon: 'Speck', burger: 'Burger', chips: 'Pommes', pizza: 'Pizza',
  'hot dog': 'Hotdog', taco: 'Taco', 'fried egg': 'Spiegelei', salad: 'Salat',
  popcorn: 'Popcorn', rice: 'Reis', spaghetti: 'Spaghetti', sushi: 'Sushi',
  'ice cream': 'Eis', doughnut: 'Donut', biscuit: 'Keks', cake: 'Torte',
  chocolate: 'Schokolade', sweet: 'Bonbon', lollipop: 'Lutscher', custard: 'Pudding',
  honey: 'Honig', milk: 'Milch', coffee: 'Kaffee', 'lunch box': 'Brotdose',
};

// prettier-ignore
const es: PictureNames = {
  dog: 'perro', cat: 'gato', mouse: 'ratón', rabbit: 'conejo',
  fox: 'zorro', bear: 'oso', panda: 'panda', koala: 'koala',
  tiger: 'tigre', lion: 'león', cow: 'vaca', pig: 'cerdo',
  frog: 'rana', monkey: 'mono', chicken: 'gallina', penguin: 'pingüino',
  duck: 'pato', eagle: 'águila', owl: 'búho', bat: 'murciélago',
  horse: 'caballo', unicorn: 'unicornio', bee: 'abeja', caterpillar: 'oruga',
  butterfly: 'mariposa', snail: 'caracol', ladybird: 'mariquita', ant: 'hormiga',
  scorpion: 'escorpión', turtle: 'tortuga', snake: 'serpiente', lizard: 'lagarto',
  octopus: 'pulpo', shrimp: 'gamba', crab: 'cangrejo', fish: 'pez',
  dolphin: 'delfín', whale: 'ballena', shark: 'tiburón', crocodile: 'cocodrilo',
  gorilla: 'gorila', elephant: 'elefante', rhino: 'rinoceronte', camel: 'camello',
  sheep: 'oveja', goat: 'cabra', deer: 'ciervo', turkey: 'pavo',
  dragon: 'dragón', hatchling: 'pollito', apple: 'manzana', pear: 'pera',
  orange: 'naranja', lemon: 'limón', banana: 'plátano', watermelon: 'sandía',
  grapes: 'uvas', strawberry: 'fresa', cherries: 'cerezas', pineapple: 'piña',
  kiwi: 'kiwi', avocado: 'aguacate', aubergine: 'berenjena', cucumber: 'pepino',
  carrot: 'zanahoria', corn: 'maíz', potato: 'patata', mushroom: 'seta',
  peanuts: 'cacahuetes', chestnut: 'castaña', bread: 'pan', croissant: 'cruasán',
  baguette: 'barra de pan', pancakes: 'tortitas', cheese: 'queso', drumstick: 'muslo de pollo',
  bacon: 'beicon', burger: 'hamburguesa', chips: 'patatas fritas', pizza: 'pizza',
  'hot dog': 'hot dog', taco: 'taco', 'fried egg': 'huevo frito', salad: 'ensalada',
  popcorn: 'palomitas', rice: 'arroz', spaghetti: 'espaguetis', sushi: 'sushi',
  'ice cream': 'helado', doughnut: 'rosquilla', biscuit: 'galleta', cake: 'tarta',
  chocolate: 'chocolate', sweet: 'caramelo', lollipop: 'piruleta', custard: 'flan',
  honey: 'miel', milk: 'leche', coffee: 'café', 'lunch box': 'fiambrera',
};

// prettier-ignore
const fr: PictureNames = {
  dog: 'chien', cat: 'chat', mouse: 'souris', rabbit: 'lapin',
  fox: 'renard', bear: 'ours', panda: 'panda', koala: 'koala',
  tiger: 'tigre', lion: 'lion', cow: 'vache', pig: 'cochon',
  frog: 'grenouille', monkey: 'singe', chicken: 'poule', penguin: 'pingouin',
  duck: 'canard', eagle: 'aigle', owl: 'hibou', bat: 'chauve-souris',
  horse: 'cheval', unicorn: 'licorne', bee: 'abeille', caterpillar: 'chenille',
  butterfly: 'papillon', snail: 'escargot', ladybird: 'coccinelle', ant: 'fourmi',
  scorpion: 'scorpion', turtle: 'tortue', snake: 'serpent', lizard: 'lézard',
  octopus: 'pieuvre', shrimp: 'crevette', crab: 'crabe', fish: 'poisson',
  dolphin: 'dauphin', whale: 'baleine', shark: 'requin', crocodile: 'crocodile',
  gorilla: 'gorille', elephant: 'éléphant', rhino: 'rhinocéros', camel: 'chameau',
  sheep: 'mouton', goat: 'chèvre', deer: 'cerf', turkey: 'dindon',
  dragon: 'dragon', hatchling: 'poussin', apple: 'pomme', pear: 'poire',
  orange: 'orange', lemon: 'citron', banana: 'banane', watermelon: 'pastèque',
  grapes: 'raisin', strawberry: 'fraise', cherries: 'cerises', pineapple: 'ananas',
  kiwi: 'kiwi', avocado: 'avocat', aubergine: 'aubergine', cucumber: 'concombre',
  carrot: 'carotte', corn: 'maïs', potato: 'pomme de terre', mushroom: 'champignon',
  peanuts: 'cacahuètes', chestnut: 'châtaigne', bread: 'pain', croissant: 'croissant',
  baguette: 'baguette', pancakes: 'crêpes', cheese: 'fromage', drumstick: 'poulet',
  bacon: 'bacon', burger: 'burger', chips: 'frites', pizza: 'pizza',
  'hot dog': 'hot-dog', taco: 'taco', 'fried egg': 'œuf au plat', salad: 'salade',
  popcorn: 'pop-corn', rice: 'riz', spaghetti: 'spaghettis', sushi: 'sushi',
  'ice cream': 'glace', doughnut: 'donut', biscuit: 'biscuit', cake: 'gâteau',
  chocolate: 'chocolat', sweet: 'bonbon', lollipop: 'sucette', custard: 'flan',
  honey: 'miel', milk: 'lait', coffee: 'café', 'lunch box': 'boîte à repas',
};

/** They are spoken in play, and are the cards of the `words-` decks. */
export const pictureNames = { en, de, es, fr };
