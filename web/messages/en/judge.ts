export default {
  'judge.expected': 'Expected:',
  'judge.expectedMap': 'Expected, for example:',
  'judge.emptyOutput': 'The output is empty.',
  'judge.notInteger': 'The output must be one integer, but it has "{text}".',
  'judge.extraOutput': 'The output goes on after the count, with "{text}".',
  'judge.wrongCount': 'The output is {actual}, but the count is {expected}.',
  'judge.rightCount': 'The output is the right count.',

  'family.sample': 'sample',
  'family.tiny': 'tiny case',
  'family.thin': 'thin grid',
  'family.empty': 'empty or nearly empty grid',
  'family.solid': 'solid or nearly solid grid',
  'family.regular': 'regular pattern',
  'family.random': 'random grid',
  'family.fullSize': 'full size',
  'family.smallK': 'small K',
  'family.powerOfTwo': 'K around a power of two',
  'family.largestK': 'largest K and counts',
  'family.bitPattern': 'K with a pattern in its bits',
  'family.lookalike': 'pieces that look alike',
  'family.cancelling': 'cells that cancel',
  'family.edge': "maps at the allowance's edge",
  'family.lopsided': 'differences all on one side',
  'family.extreme': 'maps nearly equal or nearly opposite',
  'family.related': 'B is A rearranged',

  'judge.xorLifeReadme': `# Tests for XorLife

The problem is from TopCoder SRM 541. Each NN.in holds \`n m K\`, then n rows of \`o\` and \`.\`, with n, m ≤ 50 and 1 ≤ K ≤ 10^9. NN.ans holds the number of live cells after K steps. It is the only right output, so any checker that compares tokens will do.`,
  'judge.minesReadme': `# Tests for Mine-Sweeper II

The problem is B of ICPC Shanghai 2020. Each NN.in holds \`n m\`, then the rows of A, then those of B, with n, m ≤ 1000. NN.ans is one right output among many, so judge with checker.cpp. It needs no other file, and has the arguments and exit codes of a testlib checker:

    c++ -O2 -o checker checker.cpp
    ./checker 01.in 01.out 01.ans`,
  'judge.readmeUse': `To test a solution, save what it prints for each NN.in as NN.out:

    for f in *.in; do ./solution < "$f" > "$(basename "$f" .in).out"; done

Then drop the .out files on the Test view of the Oddgrid page, or run \`oddgrid check NN.in NN.out\`.

## The tests`,

  'stress.whichMethod':
    "Can't tell which method of class XorLife takes the field and K. Name it {method}, as TopCoder does.",
  'stress.building': 'Building…',
  'stress.firstTest': 'Test {number} of {total}: {family} ({measures})',
  'stress.furtherTest': 'Further test {number}: {family} ({measures})',
  'stress.shrinking': 'It fails. Shrinking the case ({measures})…',
  'stress.passed': {
    one: 'Passed {count} test, with seed {seed}.',
    other: 'Passed all {count} tests, with seed {seed}.',
  },
  'stress.crash': 'Crash',
  'stress.timeOut': 'Time-out',
  'stress.endless': 'Endless output',
  'stress.exitCode': 'The program ended with exit code {code}.',
  'stress.pastLimit': 'The program ran past the time limit of {seconds} s.',
  'stress.keptPrinting': 'The program kept printing until it was stopped.',
  'stress.foundBy': 'Found by test {number} of seed {seed}, in the family "{family}" ({measures}).',
  'stress.shrunk': 'Shrunk to {measures}.',
  'stress.input': 'Input:',
  'stress.actual': 'Actual:',
  'stress.nothing': '(nothing)',
  'stress.log': 'Standard error:',
  'stress.memory': 'Out of memory',
  'stress.compile': 'Compile error',
  'stress.unsupported': 'Can’t be judged here',
  'stress.pastMemory': 'The program went past the memory limit of {megabytes} MB.',
  'stress.calledClass': 'It was run as a TopCoder class, by calling {method}.',
  'stress.mended': 'Some lines that GCC allows were reworded for Clang, the compiler here.',
  'stress.windowsFormat': '%I64d works only on Windows judges, so it was read as %lld.',
  'stress.warning': 'This warning may be the cause: {line}',
  'stress.settings': 'It was built with {settings}, since the usual settings refuse it.',
  'family.earlier': 'the case that failed last time',
  'judge.xorLifeLimits':
    'The contest’s inputs have at most 50 rows and 50 columns, K from 1 to 10^9, and XorLife’s own rule.',
  'judge.minesLimits': 'The contest’s maps have at most 1000 rows and 1000 columns.',

  'package.kattis': 'In DOMjudge, upload the zip under Import / export.',
  'package.qduojName': 'QingdaoU',
  'package.luoguName': 'Luogu',
  'package.hydro': 'In Hydro’s problem list, choose Import From Hydro.',
  'package.qduoj': 'In QingdaoU’s admin pages, choose Import Problem.',
  'package.luogu':
    'Upload the zip as a Luogu problem’s data. If it has a checker, add the tag Special Judge.',
  'statement.input': 'Input',
  'statement.output': 'Output',
  'statement.sample': 'Sample {number}',
  'statement.xorLife':
    'Every cell of an endless square grid is alive or dead. In one step all cells change at once. Take a cell and the four cells that share a side with it: if an odd number of these five are alive, the cell is alive after the step, and otherwise it is dead. You are given a rectangle of cells, and all cells outside it start dead. How many cells are alive after K steps?',
  'statement.xorLifeInput':
    'The first line has three integers: n and m, each from 1 to 50, and K, from 1 to 1,000,000,000. Each of the next n lines has m characters. A small letter o is a live cell, and a dot is a dead one.',
  'statement.xorLifeOutput':
    'Print the number of live cells after K steps. It fits in a signed 64-bit integer.',
  'statement.mines':
    'Each cell of a map is a mine or is safe. A safe cell shows how many of its neighbours are mines, counting the up to eight cells that touch it at a side or a corner. The sum of a map is the total of the numbers that it shows. You are given two maps of one size, A and B. Flipping a cell turns a mine into a safe cell, or a safe cell into a mine. Flip at most half of the cells of B, rounded down, so that B has the same sum as A.',
  'statement.minesInput':
    'The first line has two integers n and m, each from 1 to 1000. The next n lines are the rows of A, and the n lines after them are the rows of B. Each row has m characters. A capital X is a mine, and a dot is a safe cell.',
  'statement.minesOutput':
    'Print the n rows of B after your flips. Any valid map is accepted. If there is none, print -1.',
} as const;
