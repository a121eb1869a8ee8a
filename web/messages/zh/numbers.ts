import type english from '../en/numbers.ts';
import type { Translation } from '../sentence.ts';

export default {
  'number.whole': '{value}',
  'number.negative': '−{value}',
  'number.elided': '{head},…,{thousands},{units}',
  'number.withLength': '{value}（{count} 位）',
} satisfies Translation<typeof english>;
