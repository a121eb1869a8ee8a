import type english from '../en/text-export.ts';
import type { Translation } from '../sentence.ts';

export default {
  'export.title': '导出',
  'export.exporting': '正在导出',
  'export.part': '导出范围',
  'export.seed': '种子',
  'export.view': '当前视图',
  'export.whole': '全部',
  'export.format': '格式',
  'export.text': '文本',
  'export.copy': '复制',
  'export.copied': '已复制。',
  'export.download': '下载',
  'export.offPattern': '视图不在图案范围内。',
  'export.tooWide': '宽度超过 {most} 格的上限。请放大后导出当前视图，或在完整页面中导出图片。',
} satisfies Translation<typeof english>;
