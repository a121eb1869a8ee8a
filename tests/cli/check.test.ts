import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../support/paths.ts';
import { oddgrid } from '../support/processes.ts';

const folder = scratchFolder();

function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const mines = file('mines.in', '2 4\nX..X\nX.X.\nX.X.\n.X..\n');
const xorLife = file('xorlife.in', '2 2 3\noo\no.\n');
const right = file('right.txt', 'X.XX\n.X..\n');
const wrong = file('wrong.txt', 'X.X.\n.X..\n');
const nothing = join(folder, 'nothing');

describe('as a testlib checker', () => {
  it.each([
    [mines, 'X.XX\r\n.X..\r\n', 0, /^ok The output is right\.\n$/],
    [mines, 'X.X.\n.X..\n', 1, /^wrong answer .*10/],
    [mines, 'X..X\nX.X.\n', 1, /^wrong answer .*5/],
    [mines, '-1\n', 1, /^wrong answer/],
    [mines, 'X.XX\n', 2, /^wrong output format/],
    [mines, 'X.XX\n.X..\n....\n', 2, /^wrong output format/],
    [mines, 'x.xx\n.x..\n', 2, /^wrong output format/],
    [mines, '', 2, /^wrong output format/],
    [xorLife, ' 23\r\n', 0, /^ok The output is right\.\n$/],
    [xorLife, '24', 1, /^wrong answer .*24.*23/],
    [xorLife, '23.0', 2, /^wrong output format/],
  ])('judges output %# with its words and exit code', (input, output, code, words) => {
    const { status, stdout, stderr } = oddgrid(['check', input, file('output', output), input]);
    expect([status, stdout]).toEqual([code, '']);
    expect(stderr).toMatch(words);
  });

  it('blames the contestant for an output that is missing or endless', () => {
    const huge = file('huge', '');
    truncateSync(huge, 2 ** 32);
    for (const output of [nothing, huge]) expect(oddgrid(['check', mines, output]).status).toBe(2);
  });

  it.each([
    ['a bad input file', [file('bad', '2 4\nX..X\n'), right]],
    ['a pattern with no K', [file('no-k', 'oo\no.\n'), right]],
    ['a missing input file', [nothing, right]],
    ['too few arguments', [mines]],
    ['an unknown option', [mines, right, '--fewest']],
    ['-appes with no report', [mines, right, right, '-appes']],
    ['a report that can’t be written', [mines, right, right, join(nothing, 'report')]],
  ])('exits 3 for %s', (_, args) => {
    const { status, stderr } = oddgrid(['check', ...args]);
    expect(status).toBe(3);
    expect(stderr).toMatch(/^FAIL .*\n$/);
  });

  it('takes a test’s set and group, and writes a report', () => {
    const report = join(folder, 'report');
    const labels = ['--testset', 'tests', '--group', ''];
    expect(oddgrid(['check', ...labels, mines, wrong, right, report]).status).toBe(1);
    expect(readFileSync(report, 'utf8')).toMatch(/^The answer's sum is 9/);
  });

  it.each([
    [mines, right, '-appes', /"accepted">The output is right\.<\/result>/],
    [mines, wrong, '-APPES', /"wrong-answer">The answer/],
    [xorLife, file('markup', '<é>'), '-appes', /"presentation-error">[^<>]*&#60;&#233;&#62;/],
    [nothing, right, '-appes', /"fail">Can't read/],
  ])('writes report %# as XML', (input, output, flag, result) => {
    const report = join(folder, 'report.xml');
    oddgrid(['check', input, output, right, report, flag]);
    const xml = readFileSync(report, 'latin1');
    expect(xml).toMatch(/^<\?xml [ -~]*\?><result outcome = [ -~]*<\/result>\n$/);
    expect(xml).toMatch(result);
  });
});

describe('as a Kattis validator', () => {
  const feedback = join(folder, 'feedback');
  mkdirSync(feedback);

  it.each([
    ['X.XX\n.X..\n', 42, [`${feedback}/`], /^ok/],
    ['X.X.\n.X..\n', 43, [feedback, 'case_sensitive', '--any-flag'], /^wrong answer/],
    ['', 43, [feedback], /^wrong output format/],
  ])('judges %j from standard input, and not the jury’s answer', (output, code, rest, words) => {
    expect(oddgrid(['check', mines, right, ...rest], output).status).toBe(code);
    expect(readFileSync(join(feedback, 'judgemessage.txt'), 'utf8')).toMatch(words);
  });
});
