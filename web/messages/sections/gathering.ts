import enGather from '../en/gather.ts';
import zhGather from '../zh/gather.ts';

export const GATHERING = {
  en: [enGather],
  'zh-Hans': [zhGather],
} as const;
