import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { root, scratchFolder } from '../support/paths.ts';
import { CLI, execute, oddgrid } from '../support/processes.ts';

const folder = scratchFolder();

function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const prints = (stdout: string) => ({ status: 0, stdout, stderr: '' });
const shell = (script: string) =>
  execute('bash', ['-o', 'pipefail', '-c', script], { env: { ...process.env, CLI } });

const INPUT = '2 4\nX..X\nX.X.\nX.X.\n.X..\n';
const input = file('input.txt', INPUT);
const huge = file('huge.txt', '');
truncateSync(huge, 2 ** 32);

describe('count', () => {
  it.each([
    [['-k', '3'], 'oo\no.\n'],
    [['-', '-k3'], 'oo/o.'],
    [[], '{"oo","o."}\n3\nReturns: 23'],
    [['-k=3'], '{"oo","o."}\n4'],
    [['--rule', 'xorlife', '-k', '2^2-1'], 'x = 2, y = 2, rule = B3/S23\n2o$o!'],
    [['-k', '3', '--', file('-utf16.txt', Buffer.from('\ufeffoo\r\no.\r\n', 'utf16le'))], ''],
  ])('prints the count alone (%#)', (args, text) => {
    expect(oddgrid(['count', ...args], text)).toEqual(prints('23\n'));
  });

  it('waits for a slow pipe', () => {
    expect(shell('(echo oo; sleep 0.5; echo o.) | "$CLI" count -k 3')).toEqual(prints('23\n'));
  });
});

describe('show', () => {
  it('prints a generation cropped to its live cells', () => {
    const rows = '...oo... ..oo.o.. .o.oooo. ooooo..o o.oo.... .oo..... ..o..... ...o.... ';
    expect(oddgrid(['show', '-k', '3'], 'oo/o.')).toEqual(prints(rows.replaceAll(' ', '\n')));
  });

  it.each([['--window=-3,-1,4,2'], ['--window', '-3,-1,4,2']])('prints a window: %s', (...args) => {
    expect(oddgrid(['show', '-k', '3', ...args], 'oo/o.')).toEqual(prints('.o.o\noooo\n'));
  });

  it('looks far away', () => {
    const args = ['show', '-k', '2^100', '--window=-2^100,0,3,2'];
    expect(oddgrid(args, 'oo/o.')).toEqual(prints('oo.\no..\n'));
  });

  it("writes RLE with the file's rule, offset by the file's position", () => {
    const rle = '#CXRLE Pos=10,-20\nx = 2, y = 2, rule = B1357/S02468\n2o$o!';
    const { stdout } = oddgrid(['show', '-k', '3', '--format', 'rle'], rle);
    expect(stdout).toMatch(/^#CXRLE Pos=7,-23\n/);
    expect(oddgrid(['count', '-k', '4'], stdout)).toEqual(oddgrid(['count', '-k', '7'], rle));
  });

  it('stops quietly when the pipe closes', () => {
    const script = 'echo o | "$CLI" show -k 1000 | head -c 3';
    expect(shell(script)).toEqual(prints('...'));
  });
});

describe('mines', () => {
  it('gives the contest answer', () => {
    expect(oddgrid(['mines'], INPUT)).toEqual(prints('.XX.\n.X.X\n'));
  });

  it('gives the fewest flips, and the proof on standard error', () => {
    const { stdout, stderr } = oddgrid(['mines', '--fewest', input]);
    expect(stderr).toBe('1 flip: optimal\n');
    expect(oddgrid(['check', input, '-'], stdout).status).toBe(0);
  });
});

describe('a file as Windows or a spreadsheet saves it', () => {
  const SEED = '2 2 3\noo\no.\n';
  const OUTPUT = '.XX.\n.X.X\n';
  const crlf = (text: string) => text.replaceAll('\n', '\r\n');
  /** A sheet has one cell to a field, and pads every line to the widest. */
  const sheet = (text: string, mark: string) =>
    crlf(
      text.replace(/.+/g, (line) => {
        const fields = line.includes(' ') ? line.split(' ') : Array.from(line);
        return Array.from({ length: 5 }, (_, x) => fields[x] ?? '').join(mark);
      }),
    );
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

  it.each<[string, (text: string) => string | Uint8Array]>([
    ['Notepad', (text) => `\ufeff${crlf(text)}`],
    ['CSV', (text) => sheet(text, ',')],
    ['CSV with semicolons', (text) => `\ufeff${sheet(text, ';')}`],
    ['Unicode text', (text) => utf16(sheet(text, '\t'))],
  ])('gives the same results: %s', (_, save) => {
    const [seed, maps] = [file('seed.csv', save(SEED)), file('maps.csv', save(INPUT))];
    expect(oddgrid(['count', seed])).toEqual(prints('23\n'));
    expect(oddgrid(['mines', maps])).toEqual(prints(OUTPUT));
    expect(oddgrid(['check', maps, '-'], OUTPUT).status).toBe(0);
  });
});

describe('the command', () => {
  it('explains itself', () => {
    const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
      version: string;
    };
    expect(oddgrid(['--version'])).toEqual(prints(`${version}\n`));
    expect(oddgrid(['--help']).stdout).toContain('oddgrid check INPUT OUTPUT');
    expect(oddgrid(['show', '-h'])).toEqual(oddgrid(['--help']));
    expect(oddgrid([])).toMatchObject({ status: 2, stdout: '' });
  });

  it.each([
    [['count', '-k', '3'], 'oo\no?', /line 2, column 2/i],
    [['count'], 'o', /K is missing/],
    [['count', '-k', '-1'], 'o', /negative/],
    [['count', '-k'], 'o', /needs a value/],
    [['count', '-k', '1', '--fewest'], 'o', /--fewest/],
    [['count', '-k', '1', join(folder, 'nothing')], '', /no such file/],
    [['count', '-k', '1', folder], '', /directory/],
    [['count', '-k', '1', huge], '', /64 MiB/],
    [['count', '-k', '1', input, input], '', /too many/],
    [['show', '-k', '1e9'], 'o', /limit|window/],
    [['show', '-k', '1', '--window=1,2,3'], 'o', /X,Y,W,H/],
    [['show', '-k', '1', '--format=png'], 'o', /text or rle/],
    [['mines'], '2 4\nX..X\nX.X\nX.X.\n.X..\n', /line 3/i],
    [['toString'], '', /not a command/],
  ])('exits 2 with one plain line for bad input (%#)', (args, text, cause) => {
    const { status, stdout, stderr } = oddgrid(args, text);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^oddgrid: .*\n$/);
    expect(stderr).toMatch(cause);
  });

  it('works where the address space is limited, as in a judge’s sandbox', () => {
    const limited = (script: string) => shell(`ulimit -v 4000000; ${script}`);
    expect(limited('echo o | "$CLI" count -k 3')).toEqual(prints('17\n'));
    expect(limited(`echo X | "$CLI" check ${input} -`).status).toBe(2);
  });

  it('takes a language anywhere, and keeps its results', () => {
    expect(oddgrid(['--lang', 'zh', 'count', '-k', '1e9'], 'o')).toEqual(
      oddgrid(['count', '-k', '1e9'], 'o'),
    );
    expect(oddgrid(['count', '--lang=fr'], 'o').stderr).toMatch(/K is missing/);
    expect(oddgrid(['count', '--lang'], 'o')).toMatchObject({
      status: 2,
      stderr: 'oddgrid: --lang needs a value.\n',
    });
    const judged = shell(`echo -1 | ODDGRID_LANG=zh "$CLI" check ${input} -`);
    expect([judged.status, judged.stderr.slice(0, 13)]).toEqual([1, 'wrong answer ']);
  });

  it('says so on a Node that is too old', () => {
    const older = file('older.cjs', 'delete process.getBuiltinModule;');
    const { status, stderr } = execute(process.execPath, [
      '--require',
      older,
      CLI,
      'check',
      input,
      input,
    ]);
    expect([status, stderr]).toEqual([
      3,
      expect.stringMatching(/^FAIL Oddgrid needs Node 20\.19.*\n$/),
    ]);
  });

  it('stops reading an endless pipe', () => {
    expect(shell('yes o | "$CLI" count -k 1').stderr).toMatch(/64 MiB/);
  });
});
