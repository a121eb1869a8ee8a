import type english from '../en/links.ts';
import type { Translation } from '../sentence.ts';

export default {
  'link.damaged': '链接已损坏：内容不完整或被修改过。',
  'link.newer': '链接需要更新版本的 Oddgrid，或被修改过。',
  'link.tooLong': '链接超过 64 MiB 的上限。',
  'link.tooLongUnpacked': '链接解压后超过 64 MiB 的上限。',
  'link.tooManyCells': '链接超过 4096×4096 格的上限。',
  'link.tooManyDigits': '链接中的数超过 100,000 位的上限。',
  'link.tooMuchText': '链接中的标题或备注超过 64 KiB 的上限。',
  'link.tooManyPuzzles': '一份题单最多 {most} 题。',
  'link.isSet': '这是题单的链接。请在完整页面或 <oddgrid-set> 中打开。',

  'puzzles.tooWide': '目标图案的边长上限为 {most} 格。请选择更小的 K。',
  'puzzles.noSeed': '没有种子能在 K = {k} 时变成此图。',
} satisfies Translation<typeof english>;
