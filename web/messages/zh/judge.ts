import type english from '../en/judge.ts';
import type { Translation } from '../types.ts';

export default {
  'judge.expected': '正确输出：',
  'judge.expectedMap': '一种正确输出：',
  'judge.emptyOutput': '输出为空。',
  'judge.notInteger': '输出应为一个整数，但读到了“{text}”。',
  'judge.extraOutput': '答案之后还有多余的输出“{text}”。',
  'judge.wrongCount': '输出为 {actual}，但正确答案为 {expected}。',
  'judge.rightCount': '输出与正确答案一致。',

  'family.sample': '样例',
  'family.tiny': '极小数据',
  'family.thin': '细长网格',
  'family.empty': '全空或几乎全空',
  'family.solid': '全满或几乎全满',
  'family.regular': '有规律的图案',
  'family.random': '随机网格',
  'family.fullSize': '极限数据',
  'family.smallK': 'K 较小',
  'family.powerOfTwo': 'K 在 2 的幂附近',
  'family.largestK': 'K 和答案极大',
  'family.bitPattern': 'K 的二进制有规律',
  'family.lookalike': '子网格容易混淆',
  'family.cancelling': '细胞相互抵消',
  'family.edge': '差异数卡在上限附近',
  'family.lopsided': '差异集中在一侧',
  'family.extreme': '两图几乎相同或几乎相反',
  'family.related': 'B 由 A 重排得到',

  'judge.xorLifeReadme':
    '# XorLife 测试数据\n\n题目来自 TopCoder SRM 541。每个 NN.in 的第一行是 `n m K`，接下来 n 行由 `o` 和 `.` 组成，n, m ≤ 50，1 ≤ K ≤ 10^9。NN.ans 是 K 步后的活细胞数。答案唯一，用任何忽略空白的比较器即可。',
  'judge.minesReadme': `# Mine-Sweeper II 测试数据

题目是 ICPC 2020 上海站 B 题。每个 NN.in 的第一行是 \`n m\`，接下来是 A 的各行和 B 的各行，n, m ≤ 1000。答案不唯一，NN.ans 只是其中之一，请用 checker.cpp 评测。它不依赖其他文件，参数和退出码与 testlib 的 checker 相同：

    c++ -O2 -o checker checker.cpp
    ./checker 01.in 01.out 01.ans`,
  'judge.readmeUse': `要测试程序，先把它对每个 NN.in 的输出存为 NN.out：

    for f in *.in; do ./solution < "$f" > "$(basename "$f" .in).out"; done

然后把 .out 文件拖到 Oddgrid 页面的“测试你的程序”中，或运行 \`oddgrid check NN.in NN.out\`。

## 测试点`,
} satisfies Translation<typeof english>;
