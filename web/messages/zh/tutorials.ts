import type english from '../en/tutorials.ts';
import type { Translation } from '../sentence.ts';

export default {
  'tutorial.xorlife': 'XorLife 题解',
  'tutorial.mines': 'Mine-Sweeper II 题解',
  'tutorial.previewAlt': 'XorLife 从一个小种子演化出的分形。',
  'tutorial.copy': '复制',
  'tutorial.copied': '已复制',
  'tutorial.selected': '已选中，请手动复制',
  'tutorial.test': '在“评测”中打开',
} satisfies Translation<typeof english>;
