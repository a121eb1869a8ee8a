import type english from '../en/exporting.ts';
import type { Translation } from '../sentence.ts';

export default {
  'export.picture': '{format} 图片',
  'export.animation': 'GIF 动图',
  'export.range': '循环播放的 K',
  'export.size': '长边像素数',
  'export.theme': '配色',
  'export.light': '浅色',
  'export.dark': '深色',
  'export.readsBack': '导出的内容含规则和 K，粘贴或拖回这里即可还原。',
  'export.pictureOnly': '仅为图片，无法在这里重新打开。',
  'export.maps': '导出的地图',
  'export.bothMaps': '两张地图',
  'export.mapA': '地图 A',
  'export.mapB': '地图 B',
  'export.noCanvas': '浏览器无法生成这么大的图片。请选择 SVG，或减小尺寸。',
} satisfies Translation<typeof english>;
