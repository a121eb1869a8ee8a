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

Then drop the .out files on "Test your solution" in the Oddgrid page, or run \`oddgrid check NN.in NN.out\`.

## The tests`,
} as const;
