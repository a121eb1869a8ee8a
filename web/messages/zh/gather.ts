import type english from '../en/gather.ts';
import type { Translation } from '../sentence.ts';

export default {
  'gather.noTask': '此链接不是谜题。请在“挑战”中出题，或使用 oddgrid link --mode。',
  'gather.equalSums': '两张地图的数字和已经相等，无法作为谜题。',
  'gather.inLink': '第 {number} 个链接：{cause}',
} satisfies Translation<typeof english>;
