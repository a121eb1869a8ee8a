import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import type { MinesVerdict } from '../../web/engine/operations.ts';
import { translator } from '../../web/messages/index.ts';
import type { Text } from '../../web/model/text.ts';

const t = translator();
const INPUT = '2 4\nX..X\nX.X.\nX.X.\n.X..\n';
const RIGHT = 'X.XX\n.X..\n';
const maps = await call('readMines', { input: INPUT });
const rightMap = await call('readMap', { text: RIGHT });

const utf16 = (text: string) =>
  new Uint8Array(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
const ruling = ({ outcome, reason }: MinesVerdict) => `${outcome} ${reason ? t(reason) : ''}`;

describe('an output gets one verdict by every route', () => {
  it.each<[string, RegExp, boolean]>([
    [RIGHT, /^accepted $/, true],
    ['X.XX\n\n.X..\n', /^accepted $/, true],
    [`${RIGHT}diff = 3\n`, /^malformed Line 3, column 1: “d” is not a cell/, true],
    [`diff = 3\n${RIGHT}`, /^malformed Line 1, column 1: “d” is not a cell/, true],
    [`${RIGHT}3\n`, /^malformed Line 3, column 1: “3” is not a cell/, true],
    [`2 4\n${RIGHT}`, /^malformed Line 1, column 1: “2” is not a cell/, true],
    ['x.xx\n.x..\n', /^malformed Line 1, column 1: “x” is not a cell/, true],
    ['Ｘ.XX\n.X..\n', /^malformed Line 1, column 1: “Ｘ” is not a cell/, true],
    ['X.\u200bXX\n.X..\n', /^malformed Line 1, column 3/, true],
    ['1011\n0100\n', /^malformed Line 1, column 1: “1” is not a cell/, false],
    ['-1\n', /^wrong The answer is -1/, false],
    ['X.XX\n', /^malformed The answer has 1 row, but the maps have 2\.$/, false],
    [`${RIGHT}....\n`, /^malformed The answer has 3 rows/, false],
    ['X.X\n.X.\n', /^malformed The answer is 2×3, but the maps are 2×4/, false],
    ['X.XX\n.X.\n', /^malformed Line 2, column 1: This row has 3 cells/, false],
    ['X.X.\n.X..\n', /^wrong The answer's sum is 9, but A's sum is 10\.$/, false],
    ['.X.X\nX.XX\n', /^wrong .* sum is 9.* also flips 8 cells .* allowance is 4\.$/, false],
  ])('%j', async (output, expected, meansRightMap) => {
    const verdict = await call('checkMines', { input: INPUT, answer: output, strict: true });
    expect(ruling(verdict)).toMatch(expected);
    if (meansRightMap) expect(verdict.map).toEqual(rightMap);

    const routes: [string, string][] = [
      ['output', output],
      ['both', INPUT + output],
      ['both', `\`\`\`\n${INPUT}\n${output}\`\`\``],
      ['both', `Sample Input 1\n${INPUT}\nSample Output 1\n${output}\nNote\nOne flip.`],
      ['both', `输入 #1复制\n${INPUT}输出 #1\n复制\n${output}说明/提示\n略`],
    ];
    for (const [kind, typed] of routes) {
      for (const text of [typed, utf16(typed)] as Text[]) {
        const read = await call('identify', { text, maps });
        expect(read, typed).toMatchObject({ kind, verdict, ...(kind === 'both' && maps) });
        const answer = 'output' in read ? read.output : '';
        expect(await call('checkMines', { ...maps, answer, strict: true })).toEqual(verdict);
      }
    }
  });
});

describe('with maps in front, and without', () => {
  const kindOf = (text: string, given?: typeof maps) =>
    call('identify', { text, maps: given }).then(
      (read) => read.kind + (read.kind === 'output' && read.pattern ? ' or pattern' : ''),
      (error: { code: string }) => error.code,
    );

  it.each([
    [INPUT, 'input', 'input'],
    ['X..\n.X.\n\nXX.\n...', 'input', 'input'],
    [`${INPUT}-1`, 'both', 'both'],
    ['1011/0100', 'output or pattern', 'pattern'],
    ['....', 'output or pattern', 'pattern'],
    ['-1', 'output', 'bad-pattern'],
    ['oo/o.', 'pattern', 'pattern'],
    ['....\noooo\n....', 'pattern', 'pattern'],
    ['#.\n.#', 'pattern', 'pattern'],
    ['2o$o!', 'pattern', 'pattern'],
    ['{"..",".."} 23', 'pattern', 'pattern'],
    ['Rule: fredkin\nX.', 'pattern', 'pattern'],
    ['2 4\nX..X\nX.X.\nX.X.', 'bad-map', 'bad-map'],
    ['2 4\nX..X\nX.X.\nX.?.\n.X..', 'bad-map', 'bad-map'],
    ['oo\no?', 'bad-pattern', 'bad-pattern'],
    ['Only words.', 'bad-pattern', 'bad-pattern'],
    ['', 'bad-pattern', 'bad-pattern'],
    ['%PDF-1.4', 'unsupported-format', 'unsupported-format'],
    [`Input\n${INPUT}Output\n${RIGHT}Input\n${INPUT}`, 'ambiguous', 'ambiguous'],
  ])('%j is %s, and %s', async (text, withMaps, without) => {
    expect([await kindOf(text, maps), await kindOf(text)]).toEqual([withMaps, without]);
  });
});
