import { expect, it } from 'vitest';
import { findProgram, root } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

it.skipIf(!findProgram(['actionlint']))('the GitHub workflows pass actionlint', () => {
  expect(execute('actionlint', [], { cwd: root })).toEqual({ status: 0, stdout: '', stderr: '' });
});
