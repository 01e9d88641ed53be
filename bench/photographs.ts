import { spawnSync } from 'node:child_process';
import { linkSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import { range } from '../src/arrays.js';
import { game, median, scratchFolder } from './figures.js';
import { startProbe } from './probe.js';

// The wait for a folder's pictures. With BASELINE set to another build's memory.cjs, that one runs in turn.

const builds = [game, ...(process.env.BASELINE ? [process.env.BASELINE] : [])];

export const photographHeadings = [
  '12-megapixel photographs',
  'Each',
  ...builds.flatMap((build) =>
    build === game ? ['Launch to the board', 'Peak memory'] : ['Baseline', 'Its memory'],
  ),
];

/** Noise, so that it is as hard to decode as a photograph. */
function photograph(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  const create = { width: 4000, height: 3000, channels: 3, background: 'grey', noise } as const;
  return sharp({ create }).jpeg({ quality: 85 }).toBuffer();
}

/** One of 125 tints, since pictures that look the same would not be dealt together. */
function tinted(picture: Buffer, index: number): Sharp {
  const shifts = [1, 5, 25].map((step) => 20 * (Math.floor(index / step) % 5) - 40);
  return sharp(picture).linear([1, 1, 1], shifts).jpeg({ quality: 85 });
}

/** The picture's size, and for each build the median time and peak memory of first launches on its folder. */
async function dealingBeside(picture: string, runs: number): Promise<string[]> {
  const samples = builds.map((build) => ({ build, times: [] as number[], peaks: [] as number[] }));
  for (let run = 0; run < runs; run++) {
    for (const { build, times, peaks } of samples) {
      const probe = await startProbe(
        [build, '--deck', dirname(picture)],
        scratchFolder(),
        'pick a card',
      );
      times.push(probe.launch.untilReady);
      peaks.push(probe.launchMegabytes);
      await probe.close();
    }
  }
  const figures = samples.flatMap(({ times, peaks }) => [
    `${median(times).toFixed(0)} ms`,
    `${median(peaks).toFixed(0)} MB`,
  ]);
  return [`${(statSync(picture).size / 1e6).toFixed(1)} MB`, ...figures];
}

/** To spare the disk there are 100 different files, and the rest are links to them. */
export async function withPhotographs(count: number, runs: number): Promise<string[]> {
  const folder = scratchFolder();
  const bytes = await photograph();
  const pathOf = (index: number): string => join(folder, `IMG_${index}.jpg`);
  for (const index of range(count)) {
    if (index < 100) await tinted(bytes, index).toFile(pathOf(index));
    else linkSync(pathOf(index % 100), pathOf(index));
  }
  return [`${count}`, ...(await dealingBeside(pathOf(0), runs))];
}

/** It needs `heif-enc`, from libheif, to make the files. */
export async function withHeic(runs: number): Promise<string[]> {
  const folder = scratchFolder();
  const source = join(scratchFolder(), 'photo.jpg');
  const noise = await photograph();
  for (const index of range(6)) {
    await tinted(noise, index).toFile(source);
    const settings = ['-q', '38', '-p', 'preset=ultrafast'];
    const made = spawnSync('heif-enc', [...settings, '-o', join(folder, `${index}.heic`), source]);
    if (made.error) return ['6 as HEIC', 'needs heif-enc'];
  }
  return ['6 as HEIC', ...(await dealingBeside(join(folder, '0.heic'), runs))];
}
