import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import info from '@iconify-json/fluent-emoji-flat/info.json' with { type: 'json' };
import type { Metafile } from 'esbuild';

const licenceFileName = /^licen[cs]e/i;
const copyrightLine = /^Copyright.*/m;
/** The start of a bundled file's path, up to and including the name of its package. */
const packageFolder = /^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/;
const divider = `\n${'-'.repeat(72)}\n\n`;

function notice(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const file = readdirSync(folder).find((entry) => licenceFileName.test(entry));
  return `${name} ${version} (${license})\n\n${file ? read(file).trim() : ''}\n`;
}

/** The emoji set's package names its licence and author, and holds no text of the licence. */
function picturesNotice(): string {
  const ownLicence = readFileSync('LICENSE', 'utf8');
  const terms = ownLicence.replace(copyrightLine, `Copyright (c) ${info.author.name}.`);
  return `${info.name} (${info.license.spdx}), drawn in pictures/: ${info.author.url}\n\n${terms}`;
}

/** The bundles hold other packages' code, whose licences ask to travel with it. */
export function writeLicences(metafiles: readonly Metafile[], path: string): void {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((input) => packageFolder.exec(input)?.[0] ?? []);
  const packageNotices = [...new Set(folders)].sort().map(notice);
  writeFileSync(path, [picturesNotice(), ...packageNotices].join(divider));
}
