import { expect, it } from 'vitest';
import listing from '../../web/app/tutorials/listings/xorlife.py?raw';
import recipe from '../../web/elements/xorlife/lesson/count.py?raw';
import { findProgram } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

it('the recipe in “How it works” is the whole of the listing’s count', () => {
  expect(listing.split('\n\n\n')).toContain(recipe.trimEnd());
});

const python = findProgram(['python3']);

it.skipIf(!python).each([
  ['2 2 3\noo\no.', 23n],
  ['2 2 23\n..\n..', 0n],
  ['1 1 1234567\no', 11018125n],
  // With the key overwritten by the step, the memo never hits here.
  [`1 1 ${2n ** 60n - 1n}\no`, 1691745099686169426880839820725049n],
])('the listing answers %j', (input, count) => {
  expect(execute(python!, ['-c', listing], { input }).stdout).toBe(`${count}\n`);
});
