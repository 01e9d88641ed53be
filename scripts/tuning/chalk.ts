import real, { Chalk } from 'chalk';
import { memoise } from '../../src/memoise.js';

// Ink asks chalk for a colour by its number for every text on every frame, and chalk builds it anew.
const builder = new Chalk({ level: 3 });
const ink = memoise((code) => builder.ansi256(Number(code)));
const paper = memoise((code) => builder.bgAnsi256(Number(code)));

export default Object.defineProperties(real, {
  ansi256: { value: (code: number) => ink(`${code}`) },
  bgAnsi256: { value: (code: number) => paper(`${code}`) },
});
