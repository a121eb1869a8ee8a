import type english from '../en/new-puzzles.ts';
import type { Translation } from '../sentence.ts';

export default {
  'puzzles.new': '新谜题',
  'puzzles.another': '换一题',
  'puzzles.making': '正在出题',
  'puzzles.backToPuzzle': '回到最初的谜题',
  'puzzles.backToWork': '回到之前的内容',
  'puzzles.fromSeed': '用当前种子和 K 出题',
  'puzzles.emptySeed': '种子为空，无法出题。请先画几个活细胞。',
  'puzzles.explore': '在探索模式中查看答案',
  'puzzles.opening': '正在打开探索模式',

  'mines.aboutEasy': '每次翻转最能让两个数字和接近的那一格即可。',
  'mines.aboutMedium': '只看眼前最好的一步会走弯路：要想好哪几次翻转的变化量恰好凑出差值。',
  'mines.aboutHard': '只挑变化量最大的格子还不够：先翻转一格，能让相邻格子的变化量更大。',
  'mines.newMaps': '空白或随机地图',
  'mines.rows': '行数',
  'mines.columns': '列数',
  'mines.blank': '空白地图',
  'mines.percentA': 'A 中雷的比例（%）',
  'mines.percentB': 'B 中雷的比例（%）',
  'mines.generate': '生成',
  'mines.aboutRandom': '也可以指定每格是雷的概率。',
} satisfies Translation<typeof english>;
