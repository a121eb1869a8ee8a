import type english from '../en/embed-dialog.ts';
import type { Translation } from '../sentence.ts';

export default {
  'embed.form': '要放在哪里？',
  'embed.html': 'HTML 或 MkDocs',
  'embed.hugo': 'Hugo 文章',
  'embed.hexo': 'Hexo 文章',
  'embed.mdx': 'Docusaurus 或其他 MDX',
  'embed.vitepress': 'VitePress 页面',
  'embed.iframe': '只允许 iframe 的网站',
  'embed.markdown': 'README 或论坛：图片',
  'embed.aboutHtml': '粘贴到 HTML 或 Markdown 中。插图会跟随页面的宽度和主题。',
  'embed.aboutHugo': '每个网站只需一次：把短代码保存为 layouts/shortcodes/oddgrid.html。',
  'embed.aboutHexo': '粘贴到文章中即可，不需要插件，也不用修改主题。',
  'embed.aboutMdx': '粘贴到页面中，前后各留一个空行。',
  'embed.aboutVitePress': '请在配置中加载 oddgrid.js，并把 oddgrid- 开头的标签声明为自定义元素。',
  'embed.aboutIframe': '适用于不允许脚本的网站。插图会适应 iframe 的大小。',
  'embed.aboutMarkdown': '一段 Markdown：链接到交互页面的图片。请把图片和文章保存在一起。',
  'embed.aboutInline': '一张链接到交互页面的图片。GitHub 和部分论坛不显示内联的图片。',

  'embed.figure': '插图',

  'embed.edits': '点击时编辑',
  'embed.editsShown': '当前显示的地图',
  'embed.editsOutput': '读者的输出（翻转）',
  'embed.editsA': '地图 A',
  'embed.editsB': '地图 B',
  'embed.editsNothing': '不可编辑',

  'embed.play': '循环播放的 K',
  'embed.marks': '标记：x,y 标签',
  'embed.controls': '控件',
  'embed.readonly': '只读',
  'embed.scaleBar': '比例尺',
  'embed.still': '附带图片，供禁用脚本的读者查看',
  'embed.inline': '把图片内联到代码中',

  'embed.preview': '预览',
  'embed.snippet': '代码',
  'embed.copy': '复制代码',
  'embed.savePicture': '保存图片',
  'embed.saveShortcode': '保存短代码',
  'embed.looping': '从 K = {first} 到 {last} 循环播放。',
  'embed.tooLong':
    '网址长达 {length} 个字符，浏览器无法加载。用于 HTML 或博客框架的代码没有这个限制。',
  'embed.local': '本页运行在你的电脑上。要给别人看，请先发布网站，再从那里复制代码。',
} satisfies Translation<typeof english>;
