import type english from '../en/puzzles.ts';
import type { Translation } from '../types.ts';

export default {
  'puzzles.easy': '简单',
  'puzzles.medium': '中等',
  'puzzles.hard': '困难',
  'puzzles.hint': '提示',
  'puzzles.reveal': '看答案',

  'puzzles.copyResult': '复制成绩',
  'puzzles.copiedResult': '已复制成绩和谜题链接（不含答案）。',
  'puzzles.noHints': '没有用提示。',
  'puzzles.hintsTaken': '用了 {count} 次提示。',

  'puzzles.tooWide':
    'K 步后的图案有 {width}×{height} 格，但谜题的边长上限为 {most}。请选择更小的 K。',
  'puzzles.noSeed': '没有种子能在 K = {k} 时变成此图。',

  'findSeed.name': '反推种子',
  'findSeed.task': '画出 {steps} 步后会变成此图的初始图案。',
  'findSeed.target': '目标图案，叠加了你的结果',
  'findSeed.yours': '你的种子',
  'findSeed.clear': '清空你的种子',
  'findSeed.rewinding': '正在准备谜题',
  'findSeed.growing': '正在演化你的种子',
  'findSeed.matched': '吻合 {count}',
  'findSeed.missing': '缺少 {count}',
  'findSeed.extra': '多余 {count}',
  'findSeed.matchedCell': 'x {x}，y {y}：吻合',
  'findSeed.missingCell': 'x {x}，y {y}：缺少',
  'findSeed.extraCell': 'x {x}，y {y}：多余',
  'findSeed.deadCell': 'x {x}，y {y}：空',
  'findSeed.solved': '完成！你的种子变成了目标图案。',
  'findSeed.revealed': '这就是种子。',
  'findSeed.result': '找到了种子（K = {k}）。',
  'findSeed.oneCopy': '此图就是种子本身，照着画即可。',
  'findSeed.copies': '单独一个活细胞会变成 {copies} 个，所以此图由种子的 {copies} 个副本组成。',
  'findSeed.powerOfTwo':
    '{k} 是 2 的幂，所以此图由种子的 {copies} 个副本组成：规则读取的每一格对应一个。',
  'findSeed.cancel': '有些副本互相重叠，重叠的活细胞两两抵消。',
  'findSeed.noneCancel': '各副本的活细胞互不重叠。',
  'findSeed.whole': '方框里是一个完整的副本，照着目标图案的这一块画即可。',
  'findSeed.split':
    '{k} = {near} + {far}。后 {far} 步只是把第 {near} 步的图案复制成互不重叠的 {copies} 份。只看带方框的那一份就够了。',
  'findSeed.edge':
    '方框对应你的画板。找出有“缺少”或“多余”格子的{line}，在画板上翻转这些格子，如此重复。',
  'findSeed.topRow': '最上一行',
  'findSeed.bottomRow': '最下一行',
  'findSeed.leftColumn': '最左一列',
  'findSeed.rightColumn': '最右一列',
  'findSeed.corner':
    '方框对应你的画板。从上到下逐行、每行从左到右，找到第一个“缺少”或“多余”的格子，在画板上只翻转这一格，如此重复。',
  'findSeed.isLive': '种子的第 {row} 行第 {column} 列是活细胞，已替你填上。',
  'findSeed.isDead': '种子的第 {row} 行第 {column} 列是空的，已替你清除。',

  'predict.name': '预测数量',
  'predict.task': '涂色的格子是活细胞。{steps} 步后会有多少个活细胞？',
  'predict.seed': '种子',
  'predict.answer': '你的答案',
  'predict.check': '提交',
  'predict.counting': '正在计数',
  'predict.notWhole': '请输入整数，如 120。',
  'predict.tooLow': '{guess} 太小了。',
  'predict.tooHigh': '{guess} 太大了。',
  'predict.right': '答对了！有 {cells} 个活细胞。',
  'predict.revealed': '答案是 {cells} 个活细胞。',
  'predict.result': '第 {count} 次尝试时答对。',
  'predict.noSteps': '一步也不走，图案就是你看到的这个。',
  'predict.noCells': '新的活细胞只会出现在活细胞旁边。',
  'predict.onlyMoves': '此规则只读取一格，所以图案的形状始终不变。',
  'predict.copies':
    '走 1、2、4、8……步后，任何图案都会变成自身的几个副本：规则读取的每一格对应一个。步数越多，副本相距越远。',
  'predict.apart': '这里，最初图案的各个副本相距够远，互不重叠。',
  'predict.split': '{k} = {near} + {far}。后 {far} 步只是复制第 {near} 步的图案，副本互不重叠。',
  'predict.runs':
    '副本个数看 {far} 的二进制：{bits}。每段连续的 1 对应一个数，把它们相乘：1 对应单个细胞走 1 步后的活细胞数，11 对应走 3 步，111 对应走 7 步，以此类推。',
  'predict.timesSeed': '所以答案是 {copies} × 最初的活细胞数。',
  'predict.timesNear': '所以答案是 {copies} × 第 {near} 步的活细胞数。',
  'predict.overlap': '第 {near} 步时副本有重叠。画出副本，保留被覆盖奇数次的格子。',
  'predict.noOverlap': '第 {near} 步时各副本的活细胞互不重叠，直接相加即可。',
  'predict.powers':
    '要得到第 {near} 步的图案，把 {near} 拆成 2 的幂之和，逐个处理：画出副本，保留被覆盖奇数次的格子。',
  'predict.halve':
    '步数很多时可以减半。步数为奇数就先走一步，再按行、列的奇偶性把格子分成四类。四类互不影响，去掉间隔后各是一个图案，只需走一半的步数。',
  'predict.runsProduct': '各段相乘，得 {factors} = {copies} 个副本。',
  'predict.classesSum': '第 {near} 步时，四类共有 {terms} = {cells} 个活细胞。',
  'predict.product': '副本个数 × 每个副本的活细胞数：{copies} × {cells} = {total}。',
  'predict.pieceBoard': '推出的图案',
  'predict.piece': '第 {near} 步的图案',
} satisfies Translation<typeof english>;
