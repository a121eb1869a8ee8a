import { message, type Message, type Translator } from '../../messages/index.ts';
import { FREDKIN, REPLICATOR, XORLIFE, type Rule } from '../../model/rule.ts';

/** What people see, in their language. The names that they can type are the rule reader's. */
export const RULE_LABELS = new Map([
  [XORLIFE, message('rule.xorLife')],
  [FREDKIN, message('rule.fredkin')],
  [REPLICATOR, message('rule.replicator')],
]);

export function ruleLabel(t: Translator, mask: Rule): string {
  const label = RULE_LABELS.get(mask);
  return label ? t(label) : mask;
}

/** The rule in a sentence, for a reader who is new to it. */
export const ruleInWords = (mask: Rule): Message =>
  mask === XORLIFE ? message('rule.xorLifeInWords') : message('rule.inWords', { mask });
