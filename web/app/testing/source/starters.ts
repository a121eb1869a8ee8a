import type { Translator } from '../../../messages/index.ts';
import type { Puzzle } from '../../../model/state.ts';
import type { Runnable } from './languages.ts';

export const SAMPLES: Record<Puzzle, string> = {
  xorlife: '2 2 3\noo\no.\n',
  mines: '2 4\nX..X\nX.X.\nX.X.\n.X..\n',
};

const TASKS = { xorlife: 'starter.xorLife', mines: 'starter.mines' } as const;

/** Each reads the input, and prints an answer of the right form. */
const STARTERS: Record<Puzzle, Record<Runnable, string>> = {
  xorlife: {
    cpp: `#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int n, m, k;
  cin >> n >> m >> k;
  vector<string> field(n);
  for (string& row : field) cin >> row;

  long long alive = 0;
  cout << alive << '\\n';
}`,
    python: `n, m, k = map(int, input().split())
field = [input() for _ in range(n)]

alive = 0
print(alive)`,
    javascript: `const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
const [n, m, k] = words.slice(0, 3).map(Number);
const field = words.slice(3);

let alive = 0n;
console.log(String(alive));`,
  },
  mines: {
    cpp: `#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> a(n), b(n);
  for (string& row : a) cin >> row;
  for (string& row : b) cin >> row;

  for (const string& row : b) cout << row << '\\n';
}`,
    python: `n, m = map(int, input().split())
a = [input() for _ in range(n)]
b = [input() for _ in range(n)]

print("\\n".join(b))`,
    javascript: `const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
const [n, m] = words.splice(0, 2).map(Number);
const a = words.slice(0, n);
const b = words.slice(n);

console.log(b.join('\\n'));`,
  },
};

/** With the task as a comment. */
export function starterOf(t: Translator, puzzle: Puzzle, language: Runnable): string {
  const task = t(TASKS[puzzle]).replace(/^/gm, language === 'python' ? '# ' : '// ');
  return `${task}\n\n${STARTERS[puzzle][language]}\n`;
}
