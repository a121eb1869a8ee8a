import type english from '../en/set-player.ts';
import type { Translation } from '../sentence.ts';

export default {
  'set.notASet': 'state 属性不是题单的链接。',
  'set.steps': '各题',
  'set.place': '第 {number}/{total} 题',
  'set.skip': '跳过',
  'set.next': '继续',
  'set.result': '成绩',
  'set.score': '{total} 题中完成 {solved} 题',
  'set.line': '{name}：{outcome}',
  'set.solved': '完成！',
  'set.revealed': '看了答案。',
  'set.unsolved': '未完成。',
  'set.tries': '尝试 {count} 次。',
  'set.copied': '已复制成绩。',
} satisfies Translation<typeof english>;
