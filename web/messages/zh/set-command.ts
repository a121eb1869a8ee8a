import type english from '../en/set-command.ts';
import type { Translation } from '../sentence.ts';

export default {
  'command.outputInTask': '谜题的链接不含作答，不能使用 --output。',
  'command.emptySeed': '种子中没有活细胞，无法出题。',
  'command.taskNeedsK': '谜题需要步数。请用 -k 指定。',
  'command.emptyLink': '有一个链接是空的。',
  'command.noLinks': '“{name}”中没有链接。',

  'help.set': '把这些谜题按顺序合成一份题单，输出它的链接。',
  'help.mode': 'explore、find-seed 或 predict；扫雷为 workbench 或 game。',
  'help.title': '谜题或题单的标题。',
  'help.note': '显示在上方的备注（纯文本）。',
  'help.allow': '玩家可用的帮助：reveal（默认）、hints 或 none。',
} satisfies Translation<typeof english>;
