import type english from '../en/formula.ts';
import type { Translation } from '../sentence.ts';

export default {
  'formula.title': '公式',
  'formula.definition':
    '记 a(n) 为 K = 2ⁿ − 1 时的活细胞数。对当前的种子和规则，以下结论已证明对所有 n 成立。',
  'formula.working': '正在求公式',
  'formula.again': '重新求公式',
  'formula.terms': '前几项（从 n = 0 起）',
  'formula.recurrence': '递推式（n ≥ {start}）',
  'formula.function': '生成函数',
  'formula.growth': '渐近增长（K 每加倍一次）',
  'formula.growthIs': '增长率 {rate}，分形维数 {dimension}',
  'formula.noGrowth': '空的种子始终为空。',
  'formula.product': 'K = {k} 时的活细胞数：二进制中每段连续的 1 对应一个因子',
  'formula.copyAs': '复制公式为',
  'formula.text': '文本',
  'formula.latex': 'LaTeX',
  'formula.python': 'Python',
  'formula.copied': '已复制公式。',
  'formula.definitionAsText': 'a(n) 为规则 {rule} 下 K = 2^n - 1 时的活细胞数。',
  'formula.recurrenceAsText': '{recurrence}（n >= {start}）',
  'formula.functionAsText': '生成函数：{fraction}',

  'spelling.number': '编号',
  'spelling.polynomial': '多项式',
  'spelling.elementary': '初等规则',
  'spelling.oeis': '单个细胞的数列',
  'spelling.twoFredkins':
    '有两个规则以 Fredkin 命名。这里的“fredkin”读取全部 9 格（A246035）；OEIS 所称的 Fredkin 复制器在这里叫“replicator”，读取周围 8 格（A160239）。',
  'triangle.show': '把演化过程显示为三角形',
  'triangle.shown':
    '各行依次是规则 {rule} 的第 0 到 {k} 步。只要 K = 2ⁿ − 1，图案就是它的演化过程。',
  'triangle.shownForOneCell':
    '你的种子不止一行，所以改从单个细胞开始。各行依次是规则 {rule} 的第 0 到 {k} 步。只要 K = 2ⁿ − 1，图案就是它的演化过程。',

  'gallery.title': '规则图鉴',
  'gallery.about': '看图选规则：每幅图是单个活细胞 {k} 步后的样子。',
  'gallery.fredkin': 'Fredkin',
  'gallery.replicator': '复制器',
  'gallery.sierpinski': '谢尔宾斯基',
  'gallery.pyramid': '金字塔',
  'gallery.firTree': '杉树',
  'gallery.arrowhead': '箭头',
  'gallery.shield': '盾牌',
  'gallery.carpet': '地毯',
  'gallery.lace': '蕾丝',
  'gallery.hexagon': '六边形',
  'gallery.ripples': '波纹',
  'gallery.byGrowth': '所有增长方式',
  'gallery.aboutGrowth':
    '从单个细胞出发，511 个规则的活细胞数只有 47 种数列。这里每种各取一个规则，标出 K 每加倍一次活细胞数的增长倍数，以及数列的 OEIS 编号。',
  'gallery.rule': '增长率 {rate}：规则 {mask}，数列 {sequence}',
  'gallery.credit':
    '分类出自 Ekhad、Sloane 和 Zeilberger。编号来自在线整数数列百科全书（OEIS），© OEIS Foundation Inc.，CC BY-SA 4.0。',

  'sequence.label': 'K 的取值',
  'sequence.everyK': '所有 K',
  'sequence.allOnes': 'K = 2ⁿ − 1',
  'sequence.fromN': '起始 n',
  'sequence.toN': '结束 n',
  'sequence.csv': 'CSV',
  'sequence.bFile': 'OEIS b-file',
  'sequence.exporting': '正在导出',
  'sequence.tooManyTerms': '一次最多导出 {most} 项。',
  'sequence.exponentTooLarge': 'n 最大为 {most}。',
} satisfies Translation<typeof english>;
