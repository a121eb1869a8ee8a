import { message, type Message } from '../messages/index.ts';
import type { Puzzle } from '../model/state.ts';
import type { Case } from './case.ts';
import { passesOf, type Test } from './passes.ts';
import { problemOf } from './problems.ts';
import { shrink } from './shrink.ts';
import type { Attempt, Solution } from './solution.ts';

const SHRINK_RUNS = 4000;
const SHRINK_MS = 20_000;
/** A time-out shrunk to the very limit would pass half the times that its author tried it. */
const SHRINK_PATIENCE = 1.5;

export interface Plan {
  puzzle: Puzzle;
  seed: number;
  /** Further tests follow the first pass until `performance.now()` is this. */
  deadline: number;
  /** A case that failed before, which is tried first. */
  suspect?: Case | undefined;
  /** `done` is the share of the first pass, while that lasts. */
  onProgress(step: Message, done?: number): void;
}

export interface Hunt {
  /** How many tests were run. If one failed, it is the last. */
  count: number;
  found?: { family: Message; item: Case; smallest: Attempt };
}

const measuresOf = (item: Case) => problemOf(item).measuresOf(item);

/** Runs tests until one fails, and shrinks that. */
export async function hunt(solution: Solution, plan: Plan): Promise<Hunt> {
  const { first, firstLength, further } = passesOf(plan.puzzle, plan.seed);
  const earlier = plan.suspect ? [{ family: message('family.earlier'), item: plan.suspect }] : [];
  const total = earlier.length + firstLength;
  function* tests(): Generator<Test> {
    yield* earlier;
    yield* first;
    while (performance.now() < plan.deadline) yield further.next().value as Test;
  }
  let count = 0;
  for (const { family, item } of tests()) {
    const values = { number: ++count, family, measures: measuresOf(item) };
    if (count > total) plan.onProgress(message('stress.furtherTest', values));
    else plan.onProgress(message('stress.firstTest', { ...values, total }), count / total);
    let attempt = await solution.attempt(item);
    // One slow run may be the machine's fault.
    if (attempt.kind === 'time') attempt = await solution.attempt(item);
    if (attempt.kind === 'accepted') continue;
    return { count, found: { family, item, smallest: await shrunk(solution, attempt, plan) } };
  }
  return { count };
}

/**
 * One mistake may crash on one case and give a wrong answer on another, so either will do. But a
 * failure is never traded for one that is less sure.
 */
async function shrunk(solution: Solution, failure: Attempt, plan: Plan): Promise<Attempt> {
  const deadline = performance.now() + SHRINK_MS;
  let runs = 0;
  let smallest = failure;
  await shrink(failure.item, {
    hasBudget: () => runs < SHRINK_RUNS && performance.now() < deadline,
    async fails(item) {
      runs++;
      plan.onProgress(message('stress.shrinking', { measures: measuresOf(smallest.item) }));
      const next = await solution.attempt(item, SHRINK_PATIENCE);
      const isUnsure = next.kind === 'time' || next.kind === 'unsupported';
      if (next.kind === 'accepted' || (isUnsure && next.kind !== smallest.kind)) return false;
      smallest = next;
      return true;
    },
  });
  return smallest;
}

/** Which test failed, and what it shrank to. */
export function storyOf({ count, found }: Required<Hunt>, seed: number): Message[] {
  const [from, to] = [measuresOf(found.item), measuresOf(found.smallest.item)];
  const values = { number: count, seed: String(seed), family: found.family, measures: from };
  return [
    message('stress.foundBy', values),
    ...(from === to ? [] : [message('stress.shrunk', { measures: to })]),
  ];
}
