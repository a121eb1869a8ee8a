import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodeLink } from '../../web/links/index.ts';
import { grid } from '../links/states.ts';
import { findProgram, scratchFolder, writeFiles } from '../support/paths.ts';
import { CLI, execute } from '../support/processes.ts';
import { compile, PATIENTLY, stress } from './solutions.ts';

const scratch = scratchFolder();

function folderWith(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(scratch, 'run-'));
  writeFiles(folder, files);
  return folder;
}

/** The usual solution, in the language that starts fastest. */
const minesInAwk = (allowance: string) => [
  'awk',
  `NR == 1 { n = $1; m = $2; next }
  NR <= n + 1 { a[NR - 1] = $0; next }
  { row = a[NR - n - 1]; for (x = 1; x <= m; x++) d += substr(row, x, 1) != substr($0, x, 1) }
  END {
    for (y = 1; y <= n; y++) {
      if (d > ${allowance}) { gsub(/X/, "#", a[y]); gsub(/[.]/, "X", a[y]); gsub(/#/, ".", a[y]) }
      print a[y]
    }
  }`,
];

const linkIn = (report: string) => decodeLink(report.trimEnd().split('\n').at(-1)!);

/** A process that has ended may linger as a zombie, until something collects it. */
const isRunning = (pid: string) =>
  /^[^Z]/.test(execute('ps', ['-o', 'stat=', '-p', pid]).stdout.trim());

describe('a report', () => {
  it('passes a right solution, and says whose rights it ran with', () => {
    const { status, stdout, stderr } = stress(folderWith(), [
      'mines',
      ...PATIENTLY,
      '--',
      ...minesInAwk('int(n * m / 2)'),
    ]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^Passed all \d{3} tests, with seed 1\.\n$/),
    ]);
    expect(stderr).toMatch(/with your rights/);
    expect(stderr).not.toContain('\r');
  });

  it('shows the smallest case, its family, both outputs and a link', async () => {
    const folder = folderWith();
    const words = [
      'mines',
      ...PATIENTLY,
      '--save',
      'case.txt',
      '--',
      ...minesInAwk('int(n / 2) * m'),
    ];
    const { status, stdout } = stress(folder, words);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Wrong answer\. .*\n.*"tiny case"/);
    expect(stdout).toMatch(/Input:\n1 3\n\.\.\.\nX\.\.\n[^]*example:\n\.\.\.\n\nActual:\nXXX\n/);
    expect(readFileSync(join(folder, 'case.txt'), 'utf8')).toBe('1 3\n...\nX..\n');
    expect(await linkIn(stdout)).toMatchObject({
      a: grid('...'),
      b: grid('o..'),
      output: grid('ooo'),
    });
  });

  it('puts a large case in a file, and replaces no other', async () => {
    const folder = folderWith({ 'mines-failure.in': 'mine' });
    const words = ['mines', ...PATIENTLY, '--', ...minesInAwk('(n > 24 ? -1 : int(n * m / 2))')];
    const { stdout } = stress(folder, words);
    expect(stdout).toContain('saved in mines-failure-2.in');
    expect(stdout).not.toContain('Input:');
    expect(readFileSync(join(folder, 'mines-failure.in'), 'utf8')).toBe('mine');
    const height = parseInt(readFileSync(join(folder, 'mines-failure-2.in'), 'utf8'));
    expect(await linkIn(stdout)).toMatchObject({ a: { height } });
  });

  it.each([
    ['echo 7', /^Wrong answer\. The output is 7/],
    ['printf "\\033[2Jcount"', /^Wrong output format\.[^]*Actual:\n\ufffd\[2Jcount/],
    ['cat /dev/stdin >&2; exit 3', /^Crash\. .*exit code 3[^]*Standard error:\n1 1 1\n/],
    ['kill -SEGV $$', /^Crash\. .*SIGSEGV/],
    ['yes', /^Endless output\./],
  ])('tells what is wrong with: %s', (script, report) => {
    const { status, stdout } = stress(folderWith(), [
      'xorlife',
      ...PATIENTLY,
      '--',
      'sh',
      '-c',
      script,
    ]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(report)]);
    expect(stdout.length).toBeLessThan(1000);
  });

  it('stops a program at the memory limit', () => {
    const runaway = ['python3', '-c', 'a = []\nwhile True: a.append("x" * 10**6)'];
    const { stdout } = stress(folderWith(), [
      'xorlife',
      ...PATIENTLY,
      '--memory-limit',
      '50',
      '--',
      ...runaway,
    ]);
    expect(stdout).toMatch(/^Out of memory\. .* 50 MB/);
  });

  it('keeps the case in another file when --save finds the disk full', () => {
    const folder = folderWith();
    const { status, stdout, stderr } = stress(folder, [
      'xorlife',
      ...PATIENTLY,
      '--save',
      '/dev/full',
      '--',
      'true',
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("Can't write /dev/full")]);
    expect([readdirSync(folder), stdout]).toEqual([
      ['xorlife-failure.in'],
      expect.stringContaining('saved in xorlife-failure.in'),
    ]);
  });

  it('blames no solution for an output that had no room', () => {
    const line = `trap '' XFSZ; ulimit -f 8; exec "$@"`;
    const words = [
      '-c',
      line,
      'sh',
      process.execPath,
      CLI,
      'stress',
      'xorlife',
      '--',
      'seq',
      '99999',
    ];
    expect(execute('sh', words)).toMatchObject({ status: 2, stdout: '' });
  });

  it('shows a terminal the K that an expression came to', () => {
    const line = `echo o | '${process.execPath}' '${CLI}' count -k 260-1`;
    const script = 'import pty, sys; pty.spawn(["sh", "-c", sys.argv[1]])';
    expect(execute('python3', ['-c', script, line]).stdout).toContain('260-1 was read as K = 259.');
    expect(execute('sh', ['-c', line]).stderr).toBe('');
  });

  it('shows progress on a terminal', () => {
    const line = `'${process.execPath}' '${CLI}' stress xorlife -- false`;
    const script = 'import pty, sys; pty.spawn(["sh", "-c", sys.argv[1]])';
    const { stdout } = execute('python3', ['-c', script, line], {
      env: { ...process.env, TERM: 'xterm' },
    });
    expect(stdout).toMatch(/Test 1 of \d+: sample[^]*Shrinking[^]*Crash/);
  });
});

describe('a stuck program', () => {
  // One child is in the program's process group, and one has left it and lost its parent.
  const STUCK =
    'sleep 900 & echo $! >> pids; (setsid sleep 900 & echo $! >> pids); echo $$ >> pids; wait';
  const pidsIn = (folder: string) =>
    existsSync(join(folder, 'pids'))
      ? readFileSync(join(folder, 'pids'), 'utf8').trim().split('\n')
      : [];

  it('is a time-out, and ends with its children', async () => {
    const folder = folderWith();
    const { status, stdout } = stress(folder, [
      'xorlife',
      '--time-limit',
      '0.3',
      '--',
      'sh',
      '-c',
      STUCK,
    ]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Time-out\. .* 0\.3 s/)]);
    expect(pidsIn(folder)).not.toEqual([]);
    await expect.poll(() => pidsIn(folder).filter(isRunning), { timeout: 60_000 }).toEqual([]);
  });

  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('leaves nothing behind after %s', async (signal, code) => {
    const [folder, TMPDIR] = [folderWith(), folderWith()];
    const words = [CLI, 'stress', 'mines', '--time-limit', '900', '--', 'sh', '-c', STUCK];
    const child = spawn(process.execPath, words, { cwd: folder, env: { ...process.env, TMPDIR } });
    await expect.poll(() => pidsIn(folder), { timeout: 60_000 }).toHaveLength(3);
    expect([pidsIn(folder).every(isRunning), readdirSync(TMPDIR).length]).toEqual([true, 1]);
    child.kill(signal);
    expect((await once(child, 'exit'))[0]).toBe(code);
    expect(readdirSync(TMPDIR)).toEqual([]);
    await expect.poll(() => pidsIn(folder).filter(isRunning), { timeout: 60_000 }).toEqual([]);
  });
});

describe('a source', () => {
  // Each prints the field's height plus K, which shows that it was given both.
  it.for(
    Object.entries({
      'class.cpp': `#define int long long
        using namespace std;
        class XorLife { int help(vector<string> f, int k) { return 0; }
          public: int count(vector<string> f, int k) {
            volatile char local[20 << 20]; local[0] = 40; return f.size() + k + local[0]; } };
        signed main() { puts("The examples pass."); }`,
      'class.py': 'class XorLife:\n  def solve(self, f, k):\n    return len(f) + k + 40\n',
      'class.js': 'class XorLife { countAliveCells(f, k) { return BigInt(f.length + k + 40); } }',
      'module.js': 'export class XorLife { static count(f, k) { return f.length + k + 40; } }',
      'any name.java': `package a.b; import java.util.*;
        public class Main { static class Helper {}
          public static void main(String[] w) { Scanner in = new Scanner(System.in);
            int n = in.nextInt(); in.nextInt(); System.out.println(n + in.nextInt() + 40); } }`,
    }),
  )('is built and run: %s', ([name, text], { skip }) => {
    skip(name.endsWith('.java') && !findProgram(['javac']));
    const folder = folderWith({ [name]: text });
    const { status, stdout } = stress(folder, ['xorlife', ...PATIENTLY, name]);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/Input:\n1 1 1\n[^]*Actual:\n42\n/),
    ]);
    expect(readdirSync(folder)).toEqual([name]);
  });

  it('that has no return is shown the compiler’s warning', () => {
    const source =
      'struct XorLife { long long countAliveCells(std::vector<std::string>, int) {} };';
    const { stdout } = stress(folderWith({ 'a.cpp': source }), ['xorlife', 'a.cpp']);
    expect(stdout).toMatch(/may be the cause: a\.cpp:1:\d+: warning: .*return/);
  });

  it('that was compiled by hand empties no file of the user’s', () => {
    const source = '#include <stdio.h>\nint main() { freopen("b.out", "w", stdout); puts("?"); }';
    const folder = folderWith({ 'b.cpp': source, 'b.out': 'mine' });
    compile(join(folder, 'b.cpp'), join(folder, 'b'));
    expect(stress(folder, ['mines', ...PATIENTLY, '--', './b']).stdout).toContain(
      'the file b.out, as freopen does',
    );
    expect(readFileSync(join(folder, 'b.out'), 'utf8')).toBe('mine');
  });

  const folder = folderWith({
    'old.py': 'print "2"',
    'bad.cpp': 'int main() { return missing; }',
    'bad.py': 'print(1',
    'bad.js': 'let 1;',
    'two.py': 'class XorLife:\n  def a(self, f, k): pass\n  def b(self, f, k): pass\n',
    'fine.java': 'class Main {}',
  });

  it.each([
    ['xorlife bad.cpp', /bad\.cpp doesn't compile:\n[^]*missing/],
    ['xorlife bad.py', /bad\.py doesn't compile:\n[^]*SyntaxError/],
    ['xorlife bad.js', /bad\.js doesn't compile:\n[^]*SyntaxError/],
    ['xorlife two.py', /countAliveCells/],
    ['xorlife gone.cpp', /no such file/],
    ['xorlife solution.rs', /after --/],
    ['xorlife -- ./gone', /Can't start \.\/gone/],
    ['xorlife -- ./bad.py', /permission is denied/],
    ['xorlife', /either a source file/],
    ['xorlife bad.py -- true', /either a source file/],
    ['bad.py', /xorlife or mines/],
    ['mines --seed 1.5 bad.py', /--seed/],
    ['mines --time-limit 0 bad.py', /--time-limit/],
    ['mines --save bad.py bad.py', /your source/],
    ['mines --save no/folder bad.py', /Can't write no\/folder/],
  ])('exits 2 for: %s', (line, cause) => {
    const { status, stdout, stderr } = stress(folder, line.split(' '));
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(cause)]);
  });

  it.each(['bad.cpp', 'fine.java'])('names the tool that %s lacks', (name) => {
    const { status, stderr } = stress(folder, ['mines', name], { PATH: folder, CXX: '' });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/not installed.*(g\+\+|javac)/)]);
  });

  it('names Python 2 as the cause where there is none', () => {
    const bin = folderWith();
    symlinkSync(
      execute('python3', ['-c', 'import sys; print(sys.executable)']).stdout.trim(),
      join(bin, 'python3'),
    );
    expect(stress(folder, ['mines', 'old.py'], { PATH: bin, PYTHON: '' }).stderr).toContain(
      'old.py is Python 2',
    );
  });

  it('leaves the words after -- to the program', () => {
    const { stdout } = stress(folder, ['xorlife', ...PATIENTLY, '--', 'echo', '--lang', '-h']);
    expect(stdout).toContain('Actual:\n--lang -h\n');
  });
});
