import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CHINESE, hasEnglish } from '../support/catalogues.ts';
import { scratchFolder, writeFiles } from '../support/paths.ts';
import { CLI, execute } from '../support/processes.ts';

const folder = scratchFolder();
writeFiles(folder, { 'in.txt': '2 4\nX..X\nX.X.\nX.X.\n.X..\n' });

const run = (args: string[], input = '', env: Record<string, string> = {}) =>
  execute(process.execPath, [CLI, ...args], {
    input,
    cwd: folder,
    env: { ...process.env, ODDGRID_LANG: undefined, ...env },
  });

const inChinese = (args: string[], input = '') => run(['--lang', 'zh', ...args], input);
const englishIn = (text: string) => text.split('\n').filter(hasEnglish);

it.each([
  [[], { LANG: 'zh_CN.UTF-8', LC_ALL: 'zh_CN.UTF-8', LANGUAGE: 'zh' }, false],
  [[], { ODDGRID_LANG: 'zh' }, true],
  [[], { ODDGRID_LANG: 'zh_CN.UTF-8' }, true],
  [[], { ODDGRID_LANG: '' }, false],
  [['--lang=zh-TW'], { ODDGRID_LANG: 'en' }, true],
  [['--lang', 'en'], { ODDGRID_LANG: 'zh' }, false],
])('with %j and %j, speaks Chinese: %s', (args, env, isChinese) => {
  const { stderr } = run(['count', ...args], 'o', env);
  expect(stderr).toMatch(isChinese ? /^oddgrid: 缺少 K/ : /^oddgrid: K is missing/);
});

it.each([
  [['count', '-k', '2^60-1'], 'o'],
  [['count', '-k', '998..1001'], 'o'],
  [['show', '-k', '3', '--format', 'rle'], 'oo/o.'],
  [['mines', '--fewest', 'in.txt'], ''],
  [['link', 'in.txt'], ''],
  [['count', '-k', '3'], 'oo\no?'],
  [['count', '-k', '1', '--rule', 'B3/S23'], 'o'],
  [['count', '01.in'], ''],
  [['draw', '-k', '1', '--size', '1', '-o', '-'], 'o'],
])('%j keeps its result and its exit code', (args, input) => {
  const [english, chinese] = [run(args, input), inChinese(args, input)];
  expect([chinese.status, chinese.stdout]).toEqual([english.status, english.stdout]);
  expect(CHINESE.test(chinese.stderr)).toBe(english.stderr !== '');
  expect(englishIn(chinese.stderr)).toEqual([]);
});

it.each([
  ['in.txt', 'X.XX\n.X..\n', 0, /^ok 输出正确。\n$/],
  ['in.txt', 'X.X.\n.X..\n', 1, /^wrong answer 答案的数字和/],
  ['in.txt', 'X.X?\n.X..\n', 2, /^wrong output format 第 1 行第 4 列/],
  ['01.in', '', 3, /^FAIL 无法读取/],
])('check keeps testlib’s words and codes (%#)', (input, output, status, line) => {
  const judged = inChinese(['check', input, '-'], output);
  expect(judged.status).toBe(status);
  expect(judged.stderr).toMatch(line);
});

it('gives the same formula in other words', () => {
  const formulasIn = (text: string) => text.match(/\d+/g);
  const { stdout } = inChinese(['formula'], 'oo/o.');
  expect(formulasIn(stdout)).toEqual(formulasIn(run(['formula'], 'oo/o.').stdout));
  expect(englishIn(stdout)).toEqual([]);
});

it('reports a failing solution in Chinese', () => {
  const solution = ['--time-limit', '60', '--', 'echo', '3'];
  const { status, stdout, stderr } = inChinese(['stress', 'xorlife', ...solution]);
  expect(status).toBe(1);
  expect(stdout).toContain('你的输出：\n3\n');
  expect(englishIn((stdout + stderr).replace(/^file:.*/m, ''))).toEqual([]);
});

it('writes the tests’ README in Chinese', () => {
  expect(inChinese(['tests', 'xorlife', 'set']).status).toBe(0);
  const readme = readFileSync(join(folder, 'set/README.md'), 'utf8');
  expect(readme).toContain('样例');
  expect(englishIn(readme)).toEqual([]);
});

it('keeps the help’s options in line, and its Chinese within 80 columns', () => {
  const lines = inChinese(['--help']).stdout.split('\n');
  const worded = lines.filter((line) => CHINESE.test(line));
  const columnsOf = (line: string) => line.replace(/[\u3000-\uffef]/g, '..').length;
  expect(worded.filter((line) => columnsOf(line) > 80)).toEqual([]);
  const options = lines.filter((line) => line.startsWith('  -'));
  expect(new Set(options.map((line) => /^ {2}.*? {2,}/.exec(line)![0].length)).size).toBe(1);
  expect(options.filter((line) => !CHINESE.test(line))).toEqual([]);
});
