import { message, type Message } from '../messages/index.ts';
import { COMMANDS } from './commands.ts';
import { t } from './language.ts';

const OPTIONS: Record<string, Message> = {
  '-k K': message('help.k'),
  '--rule R': message('help.rule'),
  '--window=X,Y,W,H': message('help.window'),
  '--format F': message('help.format'),
  '--fewest': message('help.fewest'),
  '--output OUTPUT': message('help.output'),
  '--mode MODE': message('help.mode'),
  '--title TEXT': message('help.title'),
  '--note TEXT': message('help.note'),
  '--allow HELP': message('help.allow'),
  '--site URL': message('help.site'),
  '-o OUT': message('help.picture'),
  '--size PIXELS': message('help.size'),
  '--theme T': message('help.theme'),
  '--part P': message('help.part'),
  '--diagram D': message('help.diagram'),
  '--map M': message('help.map'),
  '--marks MARKS': message('help.marks'),
  '--url URL': message('help.url'),
  '--save FILE': message('help.save'),
  '--seed N': message('help.seed'),
  '--time-limit S': message('help.timeLimit'),
  '--memory-limit MB': message('help.memoryLimit'),
  '--seconds S': message('help.seconds'),
  '--lang en|zh': message('help.lang'),
  '-h, --help': message('help.help'),
  '--version': message('help.version'),
};

const EXAMPLES = [
  "echo 'oo/o.' | oddgrid count -k 3",
  './solution < in.txt | oddgrid check in.txt -',
  'oddgrid stress xorlife solution.cpp',
];

export function help(): string {
  const commands = Object.entries(COMMANDS).flatMap(([name, { usage, summary }]) => [
    ...usage.map((line) => `  oddgrid ${name} ${line}`),
    `      ${t(summary)}`,
  ]);
  const options = Object.entries(OPTIONS).map(([name, use]) => `  ${name.padEnd(19)}${t(use)}`);
  return [
    [t('help.about')],
    [t('help.usage'), ...commands],
    [t('help.standardInput')],
    [t('help.options'), ...options],
    [t('help.exitCodes'), t('help.checkCodes'), t('help.stressCodes')],
    [t('help.examples'), ...EXAMPLES.map((line) => `  ${line}`)],
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
