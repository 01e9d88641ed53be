import type { IBufferCell, Terminal } from '@xterm/headless';
import { tableColour } from '../src/tui/terminal/half-blocks.js';

const [background, foreground] = ['#16161e', '#e0e0e0'];
const [width, height, margin] = [10, 20, 12];

// Terminals draw these to fill their cell, which a font's glyphs do not. Left, top, width, height.
const blocks: Readonly<Record<string, readonly [number, number, number, number]>> = {
  '▀': [0, 0, 1, 0.5],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 0.5, 1],
  '░': [0, 0, 1, 1],
  ...Object.fromEntries(
    [...'▁▂▃▄▅▆▇█'].map((block, step) => [block, [0, (7 - step) / 8, 1, (step + 1) / 8]]),
  ),
};
const borders = ['╭╮╯╰─│', '╔╗╝╚═║'];
const strokes = [
  'm5 20v-5q0-5 5-5',
  'm0 10q5 0 5 5v5',
  'm5 0v5q0 5-5 5',
  'm5 0v5q0 5 5 5',
  'm0 10h10',
  'm5 0v20',
];

function colours(cell: IBufferCell): [string, string] {
  const rgb = (value: number, isTrue: boolean): string =>
    isTrue ? `#${value.toString(16).padStart(6, '0')}` : `rgb(${tableColour(value).join()})`;
  const ink = cell.isFgDefault() ? foreground : rgb(cell.getFgColor(), cell.isFgRGB());
  const paper = cell.isBgDefault() ? background : rgb(cell.getBgColor(), cell.isBgRGB());
  return cell.isInverse() ? [paper, ink] : [ink, paper];
}

/** The emulator's screen as SVG elements. Shapes of one look are gathered into one path. */
function screenElements({ cols, rows, buffer }: Terminal): string {
  const newLayer = (): Map<string, string> => new Map();
  const [papers, shapes, texts] = [newLayer(), newLayer(), newLayer()];
  const add = (layer: Map<string, string>, look: string, part: string): void =>
    void layer.set(look, (layer.get(look) ?? '') + part);
  const box = (x: number, y: number, w: number, h: number): string => `M${x} ${y}h${w}v${h}h${-w}z`;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(buffer.active.baseY + row)?.getCell(column);
      if (!cell?.getWidth()) continue;
      const [x, y, span, text] = [
        column * width,
        row * height,
        cell.getWidth() * width,
        cell.getChars(),
      ];
      const [ink, paper] = colours(cell);
      if (paper !== background) add(papers, `fill="${paper}"`, box(x, y, span, height));
      const [block, border] = [
        blocks[text],
        borders.find((set) => text !== '' && set.includes(text)),
      ];
      if (block) {
        const look = `fill="${ink}"${text === '░' ? ' opacity=".25"' : ''}`;
        add(
          shapes,
          look,
          box(x + block[0] * width, y + block[1] * height, block[2] * width, block[3] * height),
        );
      } else if (border) {
        const look = `fill="none" stroke="${ink}" stroke-width="${1.2 + 1.8 * borders.indexOf(border)}"`;
        add(shapes, look, `M${x} ${y}${strokes[border.indexOf(text)]}`);
      } else if (text.trim() !== '') {
        const escaped = text.replace('&', '&amp;').replace('<', '&lt;');
        const look = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
        add(texts, look, `<text x="${x + span / 2}" y="${y + 15}">${escaped}</text>`);
      }
    }
  }
  return [
    ...[...papers, ...shapes].map(
      ([look, path]) =>
        `<path ${look}${look.startsWith('fill="none') ? '' : ' shape-rendering="crispEdges"'} d="${path}"/>`,
    ),
    ...[...texts].map(([look, text]) => `<g ${look}>${text}</g>`),
  ].join('\n');
}

export function screenSvg(terminal: Terminal): string {
  const [outerWidth, outerHeight] = [
    terminal.cols * width + 2 * margin,
    terminal.rows * height + 2 * margin,
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}">
<rect width="100%" height="100%" rx="8" fill="${background}"/>
<g transform="translate(${margin} ${margin})" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle">
${screenElements(terminal)}
</g>
</svg>
`;
}
