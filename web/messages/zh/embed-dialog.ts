import type english from '../en/embed-dialog.ts';
import type { Translation } from '../types.ts';

export default {
  'embed.form': '代码类型',
  'embed.script': '脚本',
  'embed.iframe': 'iframe',
  'embed.markdown': 'Markdown',
  'embed.aboutScript': '粘贴到 HTML 或 Markdown 中。插图会跟随页面的宽度和主题。',
  'embed.aboutIframe': '适用于不允许脚本的网站。插图会适应 iframe 的大小。',
  'embed.aboutMarkdown':
    '一张链接到交互页面的图片，适用于 README 或订阅源。请把图片和文章保存在一起。',
  'embed.aboutInline': '一张链接到交互页面的图片。GitHub 和部分论坛不显示内联的图片。',

  'embed.figure': '插图',
  'embed.generation': '第 K 代',
  'embed.onlyK': '第 K 代，只带 K 的控件',
  'embed.twoSteps': '示意图：两步并作一步',
  'embed.classes': '示意图：按奇偶性分四类',
  'embed.bothMaps': '两张地图',
  'embed.mapA': '仅地图 A',
  'embed.mapB': '仅地图 B',
  'embed.mapOutput': '仅输出',
  'embed.links': '示意图：取反后连线不变',

  'embed.edits': '点击时编辑',
  'embed.editsShown': '当前显示的地图',
  'embed.editsOutput': '读者的输出（翻转）',
  'embed.editsA': '地图 A',
  'embed.editsB': '地图 B',
  'embed.editsNothing': '不可编辑',

  'embed.controls': '控件',
  'embed.readonly': '只读',
  'embed.scaleBar': '比例尺',
  'embed.still': '附带图片，供禁用脚本的读者查看',
  'embed.inline': '把图片内联到代码中',

  'embed.preview': '预览',
  'embed.snippet': '代码',
  'embed.copy': '复制代码',
  'embed.savePicture': '保存图片',
  'embed.tooLong': '网址长达 {length} 个字符，浏览器无法加载。请改用“脚本”，它没有这个限制。',
  'embed.local': '本页运行在你的电脑上。要给别人看，请先发布网站，再从那里复制代码。',
} satisfies Translation<typeof english>;
