import { readFileSync } from 'node:fs';
import type { Puzzle } from '../../web/model/state.ts';
import { listing, solution } from './solutions.ts';

// Right solutions, as contest programmers save them. The command and the page must accept each.

const CLASS = readFileSync(solution('class.cpp'), 'utf8');
const COUNT = readFileSync(listing('xorlife.cpp'), 'utf8');

/** Mine-Sweeper II in C, with something before the program and at the start of `main`. */
const minesInC = (head: string, start = '') => `#include <stdio.h>
${head}
char a[1000][1001], b[1001];
int main() {
  ${start}
  int n, m, apart = 0, x, y;
  scanf("%d%d", &n, &m);
  for (y = 0; y < n; y++) scanf("%s", a[y]);
  for (y = 0; y < n; y++) for (scanf("%s", b), x = 0; x < m; x++) apart += a[y][x] != b[x];
  for (y = 0; y < n; puts(a[y++])) for (x = 0; 2 * apart > n * m && x < m; x++) a[y][x] ^= 'X' ^ '.';
  return 0;
}`;

export const HABITS: [name: string, puzzle: Puzzle, source: string][] = [
  [
    'qualified.cpp',
    'xorlife',
    CLASS.replace('long countAliveCells', 'long XorLife::countAliveCells').replace(
      /const auto \[entry, isNew\] = memo.try_emplace\((.*)\);/,
      'auto made = memo.insert({$1});\nauto entry = made.first;\nbool isNew = made.second;',
    ),
  ],
  [
    'template.cpp',
    'xorlife',
    `#line 9 "XorLife.cpp"\n#include <cstdio>\n${CLASS}\nint read() { int x; scanf("%d", &x); return x; }
    int main() { puts(XorLife().countAliveCells({"o"}, 1) == 5 ? "PASSED" : "FAILED"); }`,
  ],
  [
    'plug-in.cpp',
    'xorlife',
    `${CLASS.replace(/;\n$/, '')}\n// BEGIN CUT HERE\n#include "runner.h"\n// END CUT HERE\n`,
  ],
  [
    'windows.cpp',
    'xorlife',
    `#include <cstdio>\n${COUNT.replace(/cout << (.*) << '\\n'/, 'printf("%I64d\\n", $1)')}`,
  ],
  [
    'long.cpp',
    'xorlife',
    `void show(long) {}\nvoid show(long long) {}\n${COUNT.replaceAll('long long', 'long')}`,
  ],
  ['keyword.c', 'mines', minesInC('#include <stdlib.h>', 'char* new = malloc(1);')],
  [
    'next.cpp',
    'mines',
    minesInC('#include <iostream>\nusing namespace std;\nint next;', 'next = 1;'),
  ],
  ['gets.cpp', 'mines', minesInC('', 'char line[9]; if (0) gets(line);')],
  [
    'freopen.cpp',
    'mines',
    minesInC(
      '#define NAME "b"',
      'freopen(NAME ".in", "r", stdin); freopen(NAME ".out", "w", stdout);',
    ),
  ],
  [
    'gnu.cpp',
    'mines',
    minesInC(
      `#include <bits/stdc++.h>
    #include <ext/pb_ds/assoc_container.hpp>
    using namespace std;
    using namespace __gnu_pbds;
    typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered;
    struct Pair { int key; bool operator<(Pair other) { return key < other.key; } };`,
      `int size = __gcd(-4, -6) * -1 * __lg(9); Pair pairs[2] = {}; sort(pairs, pairs + 2);
    int zeros[size * size] = {0}; assert(size * size == 36 && !zeros[35]);`,
    ).replace('int main', 'main'),
  ],
  [
    'files.py',
    'mines',
    readFileSync(listing('mines.py'), 'utf8')
      .replace('sys.stdin', 'open("input.txt")')
      .replace('print(a)', 'open("output.txt", "w").write(a)'),
  ],
  [
    'threads.py',
    'xorlife',
    readFileSync(listing('xorlife.py'), 'utf8').replace(
      /^n, m, k[^]*/m,
      `import os, threading
def main():
    n, m, k, *rows = os.read(0, os.fstat(0).st_size).decode().split()
    print(min(sys.maxsize, count(crop(rows), int(k))))
sys.setrecursionlimit(1 << 25)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`,
    ),
  ],
];
