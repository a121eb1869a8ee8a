import type english from '../en/marks.ts';
import type { Translation } from '../sentence.ts';

export default {
  'marks.bad': '“{text}”不是有效的标记。请写 x,y 和至多 8 个字符的标签，如 0,0 P; 2,1 Q',
  'marks.outside': '标记“{text}”在网格之外：x 应为 0 到 {x}，y 应为 0 到 {y}。',
  'marks.list': '圈出的格子（x 和 y）：{marks}。',
  'loop.bad': '“{text}”不是可播放的 K 的范围。请从小到大写，如 0..31。',
} satisfies Translation<typeof english>;
