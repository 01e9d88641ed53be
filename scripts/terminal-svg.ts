import type { IBufferCell, Terminal } from '@xterm/headless';
import { tableColour } from '../src/tui/terminal/colours.js';

const background = '#16161e';
const foreground = '#e0e0e0';
const cellWidth = 10;
const cellHeight = 20;
/** From the top of a cell to the line that its text stands on. */
const baseline = 15;
const margin = 12;

/** A part of a cell, in shares of the cell's width and height. */
type Block = readonly [left: number, top: number, width: number, height: number];

const risingBlocks = [...'▁▂▃▄▅▆▇█'].map((character, index) => {
  const height = (index + 1) / 8;
  return [character, [0, 1 - height, 1, height]];
});

// Terminals draw blocks and borders to fill their cell, which a font's glyphs do not.
const blocks: Readonly<Record<string, Block>> = {
  '▀': [0, 0, 1, 0.5],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 0.5, 1],
  '░': [0, 0, 1, 1],
  ...Object.fromEntries(risingBlocks),
};
const borders = [
  { characters: '╭╮╯╰─│', strokeWidth: 1.2 },
  { characters: '╔╗╝╚═║', strokeWidth: 3 },
];
/** The path of each of a border's characters, in the same order. */
const strokes = [
  'm5 20v-5q0-5 5-5',
  'm0 10q5 0 5 5v5',
  'm5 0v5q0 5-5 5',
  'm5 0v5q0 5 5 5',
  'm0 10h10',
  'm5 0v20',
];

function colours(cell: IBufferCell): { ink: string; paper: string } {
  const rgb = (value: number, isTrue: boolean): string =>
    isTrue ? `#${value.toString(16).padStart(6, '0')}` : `rgb(${tableColour(value).join()})`;
  const ink = cell.isFgDefault() ? foreground : rgb(cell.getFgColor(), cell.isFgRGB());
  const paper = cell.isBgDefault() ? background : rgb(cell.getBgColor(), cell.isBgRGB());
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}

/** By SVG attributes: all that is drawn with them, so that each look is written only once. */
type Layer = Map<string, string>;

interface Layers {
  readonly papers: Layer;
  readonly shapes: Layer;
  readonly texts: Layer;
}

function add(layer: Layer, look: string, part: string): void {
  layer.set(look, (layer.get(look) ?? '') + part);
}

function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function blockBox(x: number, y: number, [left, top, width, height]: Block): string {
  return box(x + left * cellWidth, y + top * cellHeight, width * cellWidth, height * cellHeight);
}

function drawCell(
  { papers, shapes, texts }: Layers,
  cell: IBufferCell,
  x: number,
  y: number,
): void {
  const width = cell.getWidth() * cellWidth;
  const { ink, paper } = colours(cell);
  if (paper !== background) add(papers, `fill="${paper}"`, box(x, y, width, cellHeight));

  const text = cell.getChars();
  if (text.trim() === '') return;
  const block = blocks[text];
  const border = borders.find(({ characters }) => characters.includes(text));
  if (block) {
    const opacity = text === '░' ? ' opacity=".25"' : '';
    add(shapes, `fill="${ink}"${opacity}`, blockBox(x, y, block));
  } else if (border) {
    const look = `fill="none" stroke="${ink}" stroke-width="${border.strokeWidth}"`;
    const stroke = strokes[border.characters.indexOf(text)];
    add(shapes, look, `M${x} ${y}${stroke}`);
  } else {
    const weight = cell.isBold() ? ' font-weight="bold"' : '';
    const escaped = text.replace('&', '&amp;').replace('<', '&lt;');
    const element = `<text x="${x + width / 2}" y="${y + baseline}">${escaped}</text>`;
    add(texts, `fill="${ink}"${weight}`, element);
  }
}

function pathElement([look, path]: [string, string]): string {
  const isOutline = look.startsWith('fill="none');
  const rendering = isOutline ? '' : ' shape-rendering="crispEdges"';
  return `<path ${look}${rendering} d="${path}"/>`;
}

/** The emulator's screen as SVG elements. */
function screenElements({ cols, rows, buffer }: Terminal): string {
  const layers: Layers = { papers: new Map(), shapes: new Map(), texts: new Map() };
  for (let row = 0; row < rows; row++) {
    const line = buffer.active.getLine(buffer.active.baseY + row);
    for (let column = 0; column < cols; column++) {
      const cell = line?.getCell(column);
      if (cell?.getWidth()) drawCell(layers, cell, column * cellWidth, row * cellHeight);
    }
  }
  const paths = [...layers.papers, ...layers.shapes].map(pathElement);
  const groups = [...layers.texts].map(([look, text]) => `<g ${look}>${text}</g>`);
  return [...paths, ...groups].join('\n');
}

export function screenSvg(terminal: Terminal): string {
  const outerWidth = terminal.cols * cellWidth + 2 * margin;
  const outerHeight = terminal.rows * cellHeight + 2 * margin;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}">
<rect width="100%" height="100%" rx="8" fill="${background}"/>
<g transform="translate(${margin} ${margin})" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle">
${screenElements(terminal)}
</g>
</svg>
`;
}
