import type english from '../en/stress.ts';
import type { Translation } from '../sentence.ts';

export default {
  'stress.whichPuzzle': '请先指定题目：xorlife 或 mines。',
  'stress.sourceOrCommand': '请给出一个源文件，或在 -- 之后给出命令，二者选一。',
  'stress.badSeed': '--seed 必须是不超过 15 位的非负整数。',
  'stress.badTimeLimit': '--time-limit 必须是大于 0 的秒数，如 2 或 0.5。',
  'stress.badSeconds': '--seconds 必须是秒数，如 60。',
  'stress.saveOverSource': '--save 指向你的源文件，会把它覆盖。',

  'stress.rights': '将以你的权限在本机运行 {program}，没有沙箱。',
  'stress.unknownLanguage':
    '{path} 的扩展名不是 .cpp、.c、.py、.js 或 .java。要运行其他程序，请把命令写在 -- 之后，如：oddgrid stress {puzzle} -- ./solution',
  'stress.missingTool': '此源文件所需的编译器或解释器未安装，或不在 PATH 中。已查找：{names}。',
  'stress.compileError': '{path} 编译错误：\n{errors}',
  'stress.noMain': '{path} 没有 main 方法。',
  'stress.cannotStart': '无法启动 {program}：{cause}。',

  'stress.times':
    '共用时 {total} 秒：编译 {building} 秒，程序运行 {running} 秒，最慢的一次 {slowest} 秒。',

  'stress.signal': '程序被 {signal} 终止。',
  'stress.saved': '输入已保存到 {path}',
  'stress.link': '在页面中打开：',
  'stress.linkFile': '链接太长，不便显示。请把文件 {path} 拖到页面上：\n{page}',

  'stress.whichFolder': '请指定存放测试数据的文件夹。',
  'stress.wouldReplace': '{path} 已存在，会被覆盖。请换一个名称。',
  'stress.wroteTests': '已把 {count} 个测试点写入 {folder}，用法见其中的 README.md。',

  'stress.badMemoryLimit': '--memory-limit 必须是以 MB 为单位的数，如 256。',
  'stress.usesFiles': '程序写入了文件 {name}，可能是用了 freopen。这两道题使用标准输入输出。',
  'stress.python2': '已按 Python 2 运行。',
  'stress.noPython2':
    '{path} 是 Python 2 代码，但 PATH 中没有 python2。请安装，或用环境变量 PYTHON 指定。',
  'stress.badJudge': '--judge 必须是以下之一：{names}。',
  'stress.wrotePackage': '已把 {count} 个测试点写入 {folder}。{use}',
  'stress.zipIt': '评测系统需要 zip 文件。名称以 .zip 结尾即可得到。',
} satisfies Translation<typeof english>;
