import type { Skipped } from './reading.js';

// What Obsidian and its flashcard plug-ins write among the cards of a Markdown note.

const yamlKey = /[\w-]+:.*\n/.source;
const yamlLine = /(?:[\w-][\w -]*:.*|[ -] .*)?\n/.source;
const yamlBlock = `${yamlKey}(?:(?!---\\n)${yamlLine}){0,50}?---`;
const hasUsualKey = /(?=(?:(?!---\n).*\n){0,50}?(?:tags?|title|date|aliases|created|cards-deck):)/
  .source;
/** Without a usual key, and with more such lines after it, it is only cards between two rules. */
const frontMatter = new RegExp(
  `^---\\n(?:${hasUsualKey}${yamlBlock}|${yamlBlock}(?!\\n+[^:\\n]+: ))(?=\\n|$)`,
);

const linesWithoutCards = [
  frontMatter,
  /^(?:TARGET DECK|FILE TAGS)(?::.*|\n.*)/gm,
  /^<!--(?:(?!-->).)*--> *$/gm,
  /^#(?:flashcards?|card)\b\S*(?: #\S+)* *$/gm,
];
/** At the end of a card's own line. */
const marksOnCards = / ?<!--(?:ID|SR):[^<>\n]*-->| #(?:flashcard|card)(?= *$)/gm;

/** A card that is asked both ways has three colons where the others have two. */
const twoColons = /[^:]::[^:]/;
const threeColons = /(?<!:):::(?!:)/g;

const lineText = /.+/g;

/** The lines that hold no card are left empty, so that the others keep their numbers. */
export function withoutNoteMarks(note: string): { text: string; skipped: Skipped[] } {
  const emptied = linesWithoutCards.reduce(
    (text, pattern) => text.replace(pattern, (lines) => lines.replace(lineText, '')),
    note,
  );
  const unmarked = emptied.replace(marksOnCards, '');
  const text = twoColons.test(unmarked) ? unmarked.replace(threeColons, '::') : unmarked;
  return { text, skipped: emptied === note ? [] : emptiedLines(note, emptied) };
}

function emptiedLines(before: string, after: string): Skipped[] {
  const linesAfter = after.split('\n');
  return before.split('\n').flatMap((text, index): Skipped[] => {
    if (text === linesAfter[index]) return [];
    return [{ line: index + 1, kind: 'not-a-card', reason: "a note's settings or comment" }];
  });
}
