import { call } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import type { Rule } from '../../model/rule.ts';

/** A rule as a part of a file's name: `xorlife`, or `rule-011-110-101`. */
export async function ruleFileName(mask: Rule, options?: CallOptions): Promise<string> {
  const { name } = await call('readRule', { text: mask }, options);
  return name.toLowerCase() || `rule-${mask.replaceAll('/', '-')}`;
}
