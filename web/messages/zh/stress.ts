import type english from '../en/stress.ts';
import type { Translation } from '../types.ts';

export default {
  'stress.whichPuzzle': '请先指定题目：xorlife 或 mines。',
  'stress.sourceOrCommand': '请给出一个源文件，或在 -- 之后给出命令，二者选一。',
  'stress.badSeed': '--seed 必须是不超过 15 位的非负整数。',
  'stress.badTimeLimit': '--time-limit 必须是大于 0 的秒数，如 2 或 0.5。',
  'stress.badSeconds': '--seconds 必须是秒数，如 60。',
  'stress.saveOverSource': '--save 指向你的源文件，会把它覆盖。',

  'stress.rights': '将以你的权限在本机运行 {program}，没有沙箱。',
  'stress.unknownLanguage':
    '{path} 的扩展名不是 .cpp、.py、.js 或 .java。要运行其他程序，请把命令写在 -- 之后，如：oddgrid stress {puzzle} -- ./solution',
  'stress.missingTool': '此源文件所需的编译器或解释器未安装，或不在 PATH 中。已查找：{names}。',
  'stress.compileError': '{path} 编译错误：\n{errors}',
  'stress.noMain': '{path} 没有 main 方法。',
  'stress.whichMethod':
    '无法判断 XorLife 类的哪个方法接收网格和 K。请按 TopCoder 的要求命名为 {method}。',
  'stress.cannotStart': '无法启动 {program}：{cause}。',

  'stress.building': '正在编译…',
  'stress.firstTest': '测试点 {number} / {total}：{family}（{measures}）',
  'stress.furtherTest': '追加测试点 {number}：{family}（{measures}）',
  'stress.shrinking': '未通过。正在缩小数据（{measures}）…',
  'stress.passed': '{count} 个测试点全部通过，随机种子为 {seed}。',
  'stress.times':
    '共用时 {total} 秒：编译 {building} 秒，程序运行 {running} 秒，最慢的一次 {slowest} 秒。',

  'stress.crash': '运行错误',
  'stress.timeOut': '运行超时',
  'stress.endless': '输出超限',
  'stress.exitCode': '程序的退出码为 {code}。',
  'stress.signal': '程序被 {signal} 终止。',
  'stress.pastLimit': '程序超过了 {seconds} 秒的时限。',
  'stress.keptPrinting': '程序不停地输出，已被终止。',
  'stress.foundBy': '出错的是随机种子 {seed} 的测试点 {number}，类型为“{family}”（{measures}）。',
  'stress.shrunk': '已缩小到 {measures}。',
  'stress.input': '输入：',
  'stress.saved': '输入已保存到 {path}',
  'stress.actual': '你的输出：',
  'stress.nothing': '（空）',
  'stress.log': '标准错误：',
  'stress.link': '在页面中打开：',
  'stress.linkFile': '链接太长，不便显示。请把文件 {path} 拖到页面上：\n{page}',

  'stress.whichFolder': '请指定存放测试数据的文件夹。',
  'stress.wouldReplace': '{path} 已存在，会被覆盖。请换一个文件夹。',
  'stress.wroteTests': '已把 {count} 个测试点写入 {folder}，用法见其中的 README.md。',
} satisfies Translation<typeof english>;
