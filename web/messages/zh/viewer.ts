import type english from '../en/viewer.ts';
import type { Translation } from '../sentence.ts';

export default {
  'viewer.keys': '第 K 代。方向键移动，加减号缩放，F 显示全部，D 放大到活细胞。',
  'viewer.drawing': '正在绘制',
  'viewer.drawAgain': '重新绘制',
  'viewer.finding': '正在寻找活细胞',
  'viewer.dive': '找活细胞',
  'viewer.fitAll': '显示全部',
  'viewer.diveToCell': '放大到活细胞',
  'viewer.diving': '正在放大到活细胞。',
  'viewer.noneInView': '视图中没有活细胞',
  'viewer.noneAtAll': '这一代没有活细胞。',
  'viewer.speckIsCell': '每个小点是一个活细胞。',
  'viewer.speckIsSeed': '每个小点都是种子的一个完整副本。',
  'viewer.speckIsStep': '每个小点都是 K = {steps} 时整幅图案的副本。',
  'viewer.speckIsVast': '每个小点都是同一个巨大的图案，跨度超过 10^{exponent} 格。',
  'viewer.speckOfCells': '每个小点是远看的一个或多个活细胞。',
  'viewer.zoomToSpeck': '放大看一个',
  'viewer.zoomingToSpeck': '正在放大到一个小点。',
  'viewer.scale': '{count} 格',
  'viewer.longScale': '2^{exponent} 格',
  'viewer.live': '活细胞',
  'viewer.dead': '死细胞',
  'viewer.block': '这个方块边长 2^{exponent} 格，有 {live} 个活细胞',
  'viewer.cell': 'x {x}，y {y}：{content}',
} satisfies Translation<typeof english>;
