// The least that a terminal game can do: plain Node, repainting two cards in raw ANSI on each key.
const card = (column, [top, side, bottom]) =>
  [top, `${side}  *  ${side}`, bottom]
    .map((line, row) => `\x1b[${3 + row};${3 + 8 * column}H${line}`)
    .join('');
const plain = ['╭─────╮', '│', '╰─────╯'];
const heavy = ['┏━━━━━┓', '┃', '┗━━━━━┛'];

const ctrlC = 3;

let cursor = 0;
const paint = () => process.stdout.write(card(cursor, heavy) + card(1 - cursor, plain));
process.stdin.setRawMode(true).on('data', (bytes) => {
  if (bytes.includes(ctrlC)) process.exit();
  cursor = 1 - cursor;
  paint();
});
paint();
