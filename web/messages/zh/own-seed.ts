import type english from '../en/own-seed.ts';
import type { Translation } from '../sentence.ts';

export default {
  'own.intro': '把它变成种子，规则会让它长出副本。',
  'own.word': '名字或词语',
  'own.choose': '选择照片',
  'own.remove': '移除照片',
  'own.brightness': '亮度',
  'own.empty': '在上方输入，也可以拖入或粘贴照片。',
  'own.preview': '种子预览，{size} 格',
  'own.private': '照片不会离开你的浏览器，链接里只有格子。',
  'own.grow': '长出副本',
  'own.copies': 'K = {k} 时，会出现你的种子的 {count} 个完整副本。',
  'own.reading': '正在读取照片…',
  'own.tooLong': '文字太长，变成格子后看不清。请缩短一些。',
  'own.blank': '这样得不到活细胞。请换个词或换张照片。',
  'own.unreadable': '浏览器无法把“{name}”作为图片打开。请改用 JPEG 或 PNG，或换一张小一些的。',
} satisfies Translation<typeof english>;
