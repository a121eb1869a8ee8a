import { expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { OddgridError } from '../../web/engine/error.ts';
import { referenceCases } from '../support/reference.ts';

interface Pasted {
  name: string;
  pattern: string;
  k?: string;
  rule?: string;
  count?: string;
  orRefused?: boolean;
}

/** The file says only that these are refused. Each must be refused for its own reason. */
const REFUSALS: Record<string, [code: string, cause: RegExp]> = {
  "Conway's rule": ['not-odd-rule', /B3\/S23/],
  torus: ['bad-rule', /bounded/],
  'stray character': ['bad-pattern', /^Line 2, column 2: “\?” is not a cell/],
  'size line disagrees': ['bad-pattern', /3 rows/],
  'huge run': ['limit', /4096×4096 cells/],
  'ambiguous K': ['ambiguous', /1\.000/],
  'negative K': ['bad-k', /negative/],
  tower: ['limit', /100,000 digits/],
};

const answerTo = ({ pattern, k, rule }: Pasted) =>
  call('count', { pattern, k, rule }).catch((error: unknown) => error);

it.each(referenceCases<Pasted>('inputs.json'))('$name', async (pasted) => {
  const answer = await answerTo(pasted);
  if (pasted.count !== undefined) return expect(answer).toBe(BigInt(pasted.count));
  const [code, cause] = REFUSALS[pasted.name]!;
  expect(answer).toMatchObject({ code });
  expect((answer as Error).message).toMatch(cause);
});

it.each(referenceCases<Pasted>('inputs-more.json'))('$name', async (pasted) => {
  const answer = await answerTo(pasted);
  if (pasted.count === undefined) expect(answer).toMatchObject({ code: 'not-odd-rule' });
  else if (pasted.orRefused && answer instanceof OddgridError)
    expect(answer.code).toBe('ambiguous');
  else expect(answer).toBe(BigInt(pasted.count));
});
