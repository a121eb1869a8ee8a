type Row = `${0 | 1}${0 | 1}${0 | 1}`;

/**
 * An odd rule, as the mask of the nine cells that it reads. What a person typed is a `string` until
 * the engine's `readRule` has made it one of these.
 */
export type Rule = `${Row}/${Row}/${Row}`;

export const XORLIFE: Rule = '010/111/010';
export const FREDKIN: Rule = '111/111/111';
export const REPLICATOR: Rule = '111/101/111';

/** Whether the rule reads each of the nine cells, in reading order. */
export const tapsOf = (rule: Rule): boolean[] =>
  [...rule.replaceAll('/', '')].map((digit) => digit === '1');

export const ruleOfTaps = (taps: boolean[]): Rule =>
  taps.map(Number).join('').match(/.../g)!.join('/') as Rule;

/** The mask as nine binary digits: from 1 to 511. */
export const ruleNumber = (rule: Rule): number => parseInt(rule.replaceAll('/', ''), 2);

export const ruleOfNumber = (number: number): Rule =>
  ruleOfTaps([...number.toString(2).padStart(9, '0')].map((digit) => digit === '1'));
