import type english from '../en/judge.ts';
import type { Translation } from '../sentence.ts';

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

然后把 .out 文件拖到 Oddgrid 页面的“评测”视图中，或运行 \`oddgrid check NN.in NN.out\`。

## 测试点`,

  'stress.whichMethod':
    '无法判断 XorLife 类的哪个方法接收网格和 K。请按 TopCoder 的要求命名为 {method}。',
  'stress.building': '正在编译…',
  'stress.firstTest': '测试点 {number} / {total}：{family}（{measures}）',
  'stress.furtherTest': '追加测试点 {number}：{family}（{measures}）',
  'stress.shrinking': '未通过。正在缩小数据（{measures}）…',
  'stress.passed': '{count} 个测试点全部通过，随机种子为 {seed}。',
  'stress.crash': '运行错误',
  'stress.timeOut': '运行超时',
  'stress.endless': '输出超限',
  'stress.exitCode': '程序的退出码为 {code}。',
  'stress.pastLimit': '程序超过了 {seconds} 秒的时限。',
  'stress.keptPrinting': '程序不停地输出，已被终止。',
  'stress.foundBy': '出错的是随机种子 {seed} 的测试点 {number}，类型为“{family}”（{measures}）。',
  'stress.shrunk': '已缩小到 {measures}。',
  'stress.input': '输入：',
  'stress.actual': '你的输出：',
  'stress.nothing': '（空）',
  'stress.log': '标准错误：',
  'stress.memory': '内存超限',
  'stress.compile': '编译错误',
  'stress.unsupported': '无法在此评测',
  'stress.pastMemory': '程序超过了 {megabytes} MB 的内存限制。',
  'stress.calledClass': '已按 TopCoder 的方式运行：调用类的 {method} 方法。',
  'stress.mended': '这里的编译器是 Clang，已改写几处只有 GCC 接受的写法。',
  'stress.windowsFormat': '%I64d 只在 Windows 评测机上有效，已按 %lld 处理。',
  'stress.warning': '原因可能是这条警告：{line}',
  'stress.settings': '常用选项无法编译，已改用 {settings}。',
  'family.earlier': '上次未通过的数据',
  'judge.xorLifeLimits': '原题的输入最多 50 行、50 列，K 在 1 到 10^9 之间，规则为 XorLife。',
  'judge.minesLimits': '原题的地图最多 1000 行、1000 列。',

  'package.kattis': '在 DOMjudge 的导入页面上传此 zip。',
  'package.qduojName': '青岛大学 OJ',
  'package.luoguName': '洛谷',
  'package.hydro': '在 Hydro 的题库中选择“从 Hydro 导入”。',
  'package.qduoj': '在青岛大学 OJ 的管理后台选择“导入题目”。',
  'package.luogu':
    '把此 zip 作为洛谷题目的数据上传。如果其中有 checker，还要加上 Special Judge 标签。',
  'statement.input': '输入格式',
  'statement.output': '输出格式',
  'statement.sample': '样例 {number}',
  'statement.xorLife':
    '无限大的方格平面上，每个格子非活即死。每一步，所有格子同时变化：看一个格子和与它有公共边的四个格子，如果这五格中活着的有奇数个，它在这一步之后就是活的，否则是死的。给定一个矩形区域内各格的初始状态，区域外的格子起初都是死的。求 K 步之后有多少个活细胞。',
  'statement.xorLifeInput':
    '第一行是三个整数 n、m、K，其中 n、m 在 1 到 50 之间，K 在 1 到 1000000000 之间。接下来 n 行，每行 m 个字符：小写字母 o 表示活细胞，英文句点表示死细胞。',
  'statement.xorLifeOutput': '输出 K 步之后的活细胞数。结果在 64 位有符号整数范围内。',
  'statement.mines':
    '地图上的每一格要么是地雷，要么是空格。空格上的数字是与它有公共边或公共顶点的至多八格中的地雷数，地图的数字和是这些数字的总和。给定两张大小相同的地图 A 和 B。翻转一格，就是把地雷变成空格，或把空格变成地雷。请翻转 B 中至多一半（向下取整）的格子，使 B 的数字和与 A 相同。',
  'statement.minesInput':
    '第一行是两个整数 n、m，均在 1 到 1000 之间。接下来 n 行是 A，再接下来 n 行是 B。每行 m 个字符：大写字母 X 表示地雷，英文句点表示空格。',
  'statement.minesOutput': '输出翻转后的 B，共 n 行。任何合法的地图均可。如果无解，输出 -1。',
} satisfies Translation<typeof english>;
