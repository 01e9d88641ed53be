/** The faces of the first board in plain output, with each one's typed coordinates. */
export function firstBoard(output: string): { face: string; typed: string }[] {
  const lines = output.split('\n');
  const top = lines.findIndex((line) => /^ {3,}[01]( +\d+)*$/.test(line));
  const [header = '', ...rest] = lines.slice(top);
  const columns = header.trim().split(/ +/);
  const rows = rest.slice(
    0,
    rest.findIndex((line) => !/^[ \d]\d /.test(line)),
  );
  return rows.flatMap((line) => {
    const [row, ...faces] = line.trim().split(/ +/);
    return faces.map((face, column) => ({ face, typed: `${row} ${columns[column]}` }));
  });
}

/** From a printed debug layout: the coordinates of each pair, in the order of their faces. */
export function pairsInLayout(output: string): string[][] {
  const cards = firstBoard(output);
  const faces = [...new Set(cards.map(({ face }) => face))].sort();
  return faces.map((face) => cards.filter((card) => card.face === face).map(({ typed }) => typed));
}
