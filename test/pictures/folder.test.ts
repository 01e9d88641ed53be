import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderDeck, folderFaces, leavesSomeOut } from '../../src/pictures/folder.js';
import { newHome, writeIn } from '../support/home.js';

function folderOf(...paths: string[]) {
  const folder = newHome();
  for (const path of paths) writeIn(folder, path, '');
  return folder;
}

const namesIn = (...paths: string[]) => folderFaces(folderOf(...paths)).map(({ name }) => name);

test('a folder of folders is played, and one with pictures of its own leaves those below out', () => {
  const folder = folderOf(
    '2024/b.jpg',
    '2023/x/y/a.jfif',
    '2023/x/y/z/deep.jpg',
    '.hidden/c.jpg',
    '2024/notes.txt',
  );
  const texts = () => folderFaces(folder).map(({ text }) => text);
  expect([texts(), leavesSomeOut(folder)]).toEqual([['2023/x/y/a.jfif', '2024/b.jpg'], false]);
  writeIn(folder, 'own.png', '');
  expect([texts(), leavesSomeOut(folder)]).toEqual([['own.png'], true]);
});

test('a folder with no pictures below it leaves none out', () => {
  expect(leavesSomeOut(folderOf('a.jpg', 'letters/b.txt'))).toBe(false);
});

test('a picture is named without its folders and ending, unless two would then share a name', () => {
  expect(namesIn('cat.jpg', 'cat.png', 'dog.JPEG')).toEqual(['cat.jpg', 'cat.png', 'dog']);
  expect(namesIn('2024/July/beach.jpg')).toEqual(['beach']);
});

test('a file is taken by its last ending, and a folder is never a picture', () => {
  const folder = folderOf('scan.tif', 'a.jpg.txt');
  mkdirSync(join(folder, 'album.jpg'));
  expect(folderFaces(folder)).toEqual([{ text: 'scan.tif', name: 'scan' }]);
});

test('a folder with no pictures, or none at all, is refused with the cause', () => {
  expect(() => folderDeck(folderOf('notes.txt'))).toThrow('it holds no pictures');
  expect(() => folderDeck(join(newHome(), 'gone'))).toThrow(/^Cannot use .*gone/);
});

test.each([
  '@eaDir',
  '@__thumb',
  '#recycle',
  '.thumbnails',
  'Thumbs',
  'Previews.lrdata',
  '$RECYCLE.BIN',
])("what is in %s is not the player's", (folder) => {
  expect(namesIn('2024/a.jpg', `2024/${folder}/a.jpg/SMALL.jpg`, `${folder}/b.jpg`)).toEqual(['a']);
  expect(leavesSomeOut(folderOf('a.jpg', `${folder}/b.jpg`))).toBe(false);
});

test("a folder that only has such a word in its name is played, and so is a camera's HIF", () => {
  expect(namesIn('Thumbs up/a.HIF', 'green thumbs/b.jpg')).toEqual(['a', 'b']);
});
