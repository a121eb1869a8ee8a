import type english from '../en/kit.ts';
import type { Translation } from '../sentence.ts';

export default {
  'kit.loading': '正在加载',
  'kit.reading': '正在读取',
  'kit.working': '{work}…',
  'kit.cancel': '取消',
  'kit.cancelled': '已取消。',
  'kit.dismiss': '关闭',
  'kit.stale': '已过时',
  'kit.discardDraft': '撤销输入',
  'kit.undo': '撤销',
  'kit.redo': '重做',
  'kit.fullPage': '在完整页面中打开',

  'kit.unready': '此图还没有绘制完，请重新打印。',
  'kit.tooOld': '浏览器版本太旧。Oddgrid 需要 Chrome 111、Firefox 115、Safari 16.4 或更新版本。',

  'kit.drop': '松开即可打开',
  'kit.readText': '读取文本',
  'kit.openFile': '打开文件',
  'kit.fileTooLarge': '“{name}”超过 64 MiB 的上限。',
  'kit.fileUnreadable': '无法读取“{name}”，它可能是文件夹。',
  'kit.copyDenied': '浏览器不允许复制。',
  'kit.downloadInstead': '改为下载',

  'kit.badChoice': '{name} 属性为“{given}”，但只能是：{choices}。',
  'kit.unsafeNumber': '{name} 为 {value}，不是安全整数。请用 bigint 或字符串。',
  'kit.rewritten':
    '本页把插图的部分文本当作公式或 Markdown，变成了 <{tag}>。请把文本放进 <pre> 或写在属性里。',
  'kit.unclosed': '如果此标签以 /> 结尾，后文会被当作它的内容。请改用 </{tag}> 闭合。',
  'kit.stateForOther': 'state 属性不是 {puzzle} 的链接。',
  'kit.linkForOther': '这不是 {puzzle} 的链接。',
  'kit.noPuzzle': '元素中没有有效的题目。',
  'kit.outOfRange': '{name}：必须是 {least} 到 {most} 的整数。',
} satisfies Translation<typeof english>;
