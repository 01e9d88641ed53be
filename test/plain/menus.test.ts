import { expect, test } from 'vitest';
import { memory, memoryOnTerminal } from '../support/command.js';
import { newHome, writeIn } from '../support/home.js';
import type { Session } from '../support/pty.js';

const ask = (session: Session, line: string, expected: string | RegExp) => {
  const start = session.output.length;
  return session
    .press(`${line}\r`, () => session.output.slice(start).match(expected))
    .then(() => session.output.slice(start));
};

test.each(['--screen-reader', '--plain'])(
  'on a terminal %s opens a numbered menu, and one Enter plays',
  async (flag) => {
    const session = await memoryOnTerminal(flag, {}, 'Which number?');
    expect(session.screen).toMatch(
      /^Memory\.\n1\. Play: classic 4(x| by )4, numbers\.\n2\. Play with pictures: animals 3[^]*10\. Quit\./,
    );
    await ask(session, '', /irst card/);
    await ask(session, 'menu', '10. Quit');
  },
);

test('a game is set up by ear, and a menu says again only what has changed', async () => {
  const session = await memoryOnTerminal('--screen-reader', {}, 'Which number?');
  expect(await ask(session, '9', /spoken play[^]*number/)).not.toMatch(/Animation|Pictures/);
  await ask(session, 'back', 'Which number');
  await ask(session, '3', /More[^]*number/);
  await ask(session, '3', /Your own[^]*number/);
  expect(await ask(session, '3', 'Which number')).toBe(
    '3\r\nPlay with friends.\r\n3. Cards: animals.\r\nWhich number?\r\n',
  );
  await ask(session, '2', 'Add a player');
  await ask(session, '1', 'Put commas');
  await ask(session, 'help', 'Put commas');
  await ask(session, 'Mia', 'Seat 1: Mia');
  await ask(session, '5', 'Help for Mia: yes');
  await ask(session, 'back', 'Players: Mia');
  await ask(session, '99', 'The numbers go from 1 to 5.');
  await ask(session, '1', "Mia's turn");
});

test('a doubt is asked about in lines on a terminal, and told on standard error to a pipe', async () => {
  const path = writeIn(newHome(), 'list.txt', 'CPU\nprocessor\nRAM\nmemory');
  const session = await memoryOnTerminal(['--screen-reader', '--deck', path], {}, 'Which number?');
  expect(session.screen).toMatch(/Which looks right[^]*CPU means CPU/);
  expect(await ask(session, '2', 'Press Enter')).not.toContain('card?');
  expect(await ask(session, 'repeat', 'Press Enter')).toContain('RAM means memory');
  await ask(session, '', 'First card?');

  expect(await memory(['--deck', path])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('first card'),
    stderr: expect.stringContaining('--separator'),
  });
});

test("a program's run leaves the reading that a person chose", async () => {
  const env = { MEMORY_HOME: newHome() };
  const path = writeIn(newHome(), 'list.csv', 'un,eins,one\ndeux,zwei,two');
  await (
    await memoryOnTerminal(`--plain --deck ${path} --columns 1,3`, { env }, 'un = one')
  ).kill('SIGTERM');
  expect((await memory(['--deck', path], [], env)).stdout).toContain('un = eins');
  await memoryOnTerminal(`--plain --deck ${path}`, { env }, 'un = one');
});

test('a pasted list may have empty lines, and Resume is number 1', async () => {
  const env = { MEMORY_HOME: newHome() };
  await memory('', ['1 1'], env);
  const session = await memoryOnTerminal('--plain', { env, columns: 120 }, '1. Resume');
  await ask(session, '8', 'Type or paste');
  await ask(session, '3', 'One pair a line');
  expect(await ask(session, 'un - one\r\rdeux - two\r', /Rename[^]*saved in/)).toContain(
    '2 pairs saved in',
  );
});
