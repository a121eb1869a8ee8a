import { expect, it } from 'vitest';
import { oddgrid } from '../support/processes.ts';
import { referenceCases } from '../support/reference.ts';

interface Piped {
  name: string;
  command: string;
  text: string;
  k?: string;
  rule?: string;
  result: string;
  orRefused?: boolean;
}

/** The file allows a refusal for some cases. These are refused, each for its own reason. */
const REFUSALS: Record<string, RegExp> = {
  'upper O, double-spaced rows (chat paste)': /Line 2, column 1: This blank line could be/,
  'zero typed for o': /Line 1, column 2: “0” is a second symbol/,
  'three cells wide, off centre': /reads a cell two or more away/,
};

const cases = referenceCases<Piped>('inputs-commands.json');

it.each(cases)('$name', ({ name, command, text, k, rule, result, orRefused }) => {
  const options = [...(k ? ['-k', k] : []), ...(rule ? ['--rule', rule] : [])];
  const { status, stdout, stderr } = oddgrid([command, ...options], text);
  const cause = orRefused && REFUSALS[name];
  if (cause) expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  else expect([status, stdout]).toEqual([0, `${result}\n`]);
});
