import { passesOf, type Test } from '../../judge/passes.ts';
import { problemOf } from '../../judge/problems.ts';
import { shrink } from '../../judge/shrink.ts';
import type { Message } from '../../messages/index.ts';
import type { Puzzle } from '../../model/state.ts';
import { t } from '../language.ts';
import { showProgress } from './progress.ts';
import type { Failure, Solution } from './solution.ts';

const SHRINK_RUNS = 4000;
const SHRINK_MS = 20_000;
/** A time-out shrunk to the very limit would pass half the times that its author tried it. */
const SHRINK_PATIENCE = 1.5;

export interface Hunt {
  /** How many tests were run. If one failed, it is the last. */
  count: number;
  found?: { family: Message; failure: Failure };
}

/** Runs the whole first pass, then further tests until `deadline`. It stops at a failure. */
export async function hunt(
  solution: Solution,
  puzzle: Puzzle,
  seed: number,
  deadline: number,
): Promise<Hunt> {
  const { first, firstLength, further } = passesOf(puzzle, seed);
  function* tests(): Generator<Test> {
    yield* first;
    while (performance.now() < deadline) yield further.next().value as Test;
  }
  let count = 0;
  for (const { family, item } of tests()) {
    count++;
    showProgress(() => {
      const values = { number: count, family, measures: problemOf(item).measuresOf(item) };
      return count > firstLength
        ? t('stress.furtherTest', values)
        : t('stress.firstTest', { ...values, total: firstLength });
    });
    let failure = await solution.failureOn(item);
    // One slow run may be the machine's fault.
    if (failure?.kind === 'timeOut') failure = await solution.failureOn(item);
    if (failure) return { count, found: { family, failure } };
  }
  return { count };
}

/** One mistake may crash on one case and give a wrong answer on another, so either will do. */
export async function shrinkFailure(solution: Solution, failure: Failure): Promise<Failure> {
  const deadline = performance.now() + SHRINK_MS;
  let runs = 0;
  let smallest = failure;
  await shrink(failure.item, {
    hasBudget: () => runs < SHRINK_RUNS && performance.now() < deadline,
    async fails(item) {
      runs++;
      showProgress(() =>
        t('stress.shrinking', { measures: problemOf(smallest.item).measuresOf(smallest.item) }),
      );
      const next = await solution.failureOn(item, SHRINK_PATIENCE);
      if (!next || (next.kind === 'timeOut' && smallest.kind !== 'timeOut')) return false;
      smallest = next;
      return true;
    },
  });
  return smallest;
}
