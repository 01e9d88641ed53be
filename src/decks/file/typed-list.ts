// Lists that people type, such as `1. chat - cat`, are less regular than those a program saves.

const dash = ' - ';

export const typedSeparators = [dash, ' = ', ' -> ', ' → ', ': ', '='];

const listMarker = /^ *(?:\d+[.)]|[-*•]) +/;

/** Without numbers or bullets where most lines have them, and with one kind of dash. */
export function tidyTypedList(text: string, separator: string | null): string {
  const lines = text.split('\n');
  const filled = lines.filter((line) => line.trim() !== '');
  const isMarked =
    filled.filter((line) => listMarker.test(line)).length >= Math.max(2, filled.length * 0.75);
  return lines
    .map((line) => (isMarked ? line.replace(listMarker, '') : line))
    .map((line) =>
      separator === dash && !line.includes(dash) ? line.replace(/ [-–—] ?|[-–—] /, dash) : line,
    )
    .join('\n');
}
