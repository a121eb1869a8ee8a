import enJudge from '../en/judge.ts';
import zhJudge from '../zh/judge.ts';

export const JUDGE = {
  en: [enJudge],
  'zh-Hans': [zhJudge],
} as const;
