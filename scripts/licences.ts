import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import info from '@iconify-json/fluent-emoji-flat/info.json' with { type: 'json' };
import type { Metafile } from 'esbuild';

const licenceFileName = /^licen[cs]e/i;
const copyrightLine = /^Copyright.*/m;
/** The start of a bundled file's path, up to and including the name of its package. */
const packageFolder = /^(?:[A-Z]:)?[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/;
const divider = `\n${'-'.repeat(72)}\n\n`;

/** Packages under the MIT licence that leave its text out, with the holder their source names. */
const mitHolders: Readonly<Record<string, string>> = {
  'yoga-layout': 'Meta Platforms, Inc. and affiliates',
};

function mitLicenceOf(holder: string): string {
  const ownLicence = readFileSync('LICENSE', 'utf8');
  return ownLicence.replace(copyrightLine, `Copyright (c) ${holder}.`).trim();
}

function licenceTextIn(folder: string): string {
  const file = readdirSync(folder).find((entry) => licenceFileName.test(entry));
  return file ? readFileSync(join(folder, file), 'utf8').trim() : '';
}

function notice(folder: string): string {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { name = '', version, license } = JSON.parse(manifest) as Record<string, string>;
  const holder = license === 'MIT' ? mitHolders[name] : undefined;
  const terms = licenceTextIn(folder) || (holder && mitLicenceOf(holder));
  if (!terms) throw new Error(`${name} is bundled, and ${folder} holds no text of its licence.`);
  return `${name} ${version} (${license})\n\n${terms}\n`;
}

/** The emoji set's package names its licence and author, and holds no text of the licence. */
function picturesNotice(): string {
  const terms = mitLicenceOf(info.author.name);
  return `${info.name} (${info.license.spdx}), drawn in pictures/: ${info.author.url}\n\n${terms}\n`;
}

/** The bundles hold other packages' code, whose licences ask to travel with it. */
export function writeLicences(metafiles: readonly Metafile[], path: string): void {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((input) => packageFolder.exec(input)?.[0] ?? []);
  const packageNotices = [...new Set(folders)].sort().map(notice);
  writeFileSync(path, [picturesNotice(), ...packageNotices].join(divider));
}
