import enCommand from '../en/command.ts';
import enSetCommand from '../en/set-command.ts';
import enStress from '../en/stress.ts';
import zhCommand from '../zh/command.ts';
import zhSetCommand from '../zh/set-command.ts';
import zhStress from '../zh/stress.ts';

export const COMMAND = {
  en: [enCommand, enSetCommand, enStress],
  'zh-Hans': [zhCommand, zhSetCommand, zhStress],
} as const;
