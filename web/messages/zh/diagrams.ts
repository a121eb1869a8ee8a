import type english from '../en/diagrams.ts';
import type { Translation } from '../sentence.ts';

export default {
  'diagram.how': '原理',
  'diagram.drawAgain': '重新绘制',
  'diagram.sized': '{name}（{size}）',
  'diagram.corner': '{name}（{size}，局部）',

  'diagram.twoStepsHeading': '1. 两步等于间距加倍的一步',
  'diagram.linear': '异或是线性的：每个活细胞独立扩散，重叠处两两抵消。所以只需看一个细胞走两步。',
  'diagram.moves':
    '两步就是两次移动。两次移动不同时，交换顺序会到达同一格，正好抵消。只有两次相同的移动会留下：形状和一步一样，距离加倍。',
  'diagram.cell': '单个细胞',
  'diagram.seed': '种子',
  'diagram.seedCorner': '种子的一角',
  'diagram.oneStep': '一步后',
  'diagram.twoSteps': '两步后',
  'diagram.twoStepsMoral': '两步得到的副本和一步一样，只是间距加倍。重叠处两两抵消。',

  'diagram.classesHeading': '2. 网格一分为四，K 减半',
  'diagram.parity':
    '移动偶数格不改变 x 和 y 的奇偶性，所以格子按奇偶性分成四类，互不影响。把一类格子紧凑排列，整体走两步就等于这一类走一步。',
  'diagram.fourCounts':
    '于是答案是四个子问题之和，子问题的 K 都减半。K 为奇数时，先走一步变成偶数。下面是你的种子：选择一类，沿 K 的二进制位逐层递归。',
  'diagram.counting': '正在分类计数',
  'diagram.binary': 'K 的二进制',
  'diagram.up': '上一层',
  'diagram.down': '下一层',
  'diagram.odd': 'K = {k} 是奇数：先走一步，再拆分。每一类以 K = {half} 继续。',
  'diagram.even': 'K = {k} 是偶数：直接拆分。每一类以 K = {half} 继续。',
  'diagram.zero': 'K = 0：已经走完，直接数活细胞。',
  'diagram.liveCells': '{count} 个活细胞',
  'diagram.grid': '当前网格',
  'diagram.stepped': '一步后',
  'diagram.inClasses': '分类',
  'diagram.evenEven': 'x 偶，y 偶',
  'diagram.oddEven': 'x 奇，y 偶',
  'diagram.evenOdd': 'x 偶，y 奇',
  'diagram.oddOdd': 'x 奇，y 奇',

  'diagram.memoHeading': '3. 子问题重复，记忆化搜索',
  'diagram.shrinking':
    '每一位都递归四次，显然太多。但走一步边长最多加 2，拆分后又减半，所以几层之后每个子网格都不超过 3×3，而这样的网格只有 512 种。',
  'diagram.memo':
    '记忆化之后，每多一位最多只需算几百个小网格，而 K = 1,000,000,000 只有 30 位。在原题的数据范围下，答案需要 64 位整数。',
  'diagram.key': '记忆化的键是传入的网格和 K，所以走一步时不能修改原网格。',
  'diagram.helpers':
    '其中 step 走一步，结果写入四周各大一格的新网格；piece 从第 top 行、第 left 列起隔行隔列取格子；crop 裁剪到活细胞的包围盒。',

  'diagram.linksStep': '1. 数连线',
  'diagram.invertStep': '2. 取反',
  'diagram.flipStep': '3. 把 B 翻成',
  'diagram.mapA': '地图 A',
  'diagram.inverse': '反图',
  'diagram.linkedMap': '地图及其连线',
  'diagram.flipTarget': 'B 翻转的目标',
  'diagram.adding': '正在求和',
  'diagram.links':
    '把 A 的每个雷和相邻的空地连起来。空地上的数字就是连到它的线数，所以 A 的数字和等于连线总数：{sum}。',
  'diagram.inverting':
    '交换雷和空地，连线不变：每条线仍是一端雷、一端空地。数字全变了，但反图的数字和还是 {sum}。',
  'diagram.nearer':
    'B 的每一格，要么与 A 不同，要么与反图不同，二者恰居其一。所以翻成 A 的 {toA} 次 + 翻成反图的 {toInverse} 次 = 总格数 {area}。较小的一个不超过一半（{count} 次），所以一定有解。',
} satisfies Translation<typeof english>;
