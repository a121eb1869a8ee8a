import { areaOf } from '../model/cells.ts';
import type { Case } from './case.ts';
import { problemOf } from './problems.ts';
import { offerEach } from './shrinking.ts';

export interface Trial {
  /** Runs the solution on a candidate. */
  fails(item: Case): Promise<boolean>;
  hasBudget(): boolean;
}

const TINY_AREA = 4;
/** Larger cases seldom come twice, and their keys would be long. */
const REMEMBERED_AREA = 2500;

class BudgetSpent extends Error {}

/**
 * The smallest failing case that the budget finds, which is the last one for which `fails` held.
 * It repeats the steps until they find nothing smaller. They only take away, and so can miss
 * a tiny case that is no part of this one: those are then tried in full.
 */
export async function shrink(start: Case, trial: Trial): Promise<Case> {
  const problem = problemOf(start);
  const { simplest } = problem;
  const passed = new Set<string>();
  const search = {
    best: start,
    async offer(candidate: Case) {
      const key =
        areaOf(problem.sizeOf(candidate)) <= REMEMBERED_AREA ? problem.keyOf(candidate) : '';
      if (passed.has(key)) return false;
      if (!trial.hasBudget()) throw new BudgetSpent();
      const fails = await trial.fails(candidate);
      if (fails) search.best = candidate;
      else if (key) passed.add(key);
      return fails;
    },
  };
  async function settle() {
    for (let before; before !== search.best; await problem.shrink(search)) before = search.best;
  }
  try {
    // A program that is always stuck takes the whole time limit for each step down.
    if (problem.keyOf(start) === problem.keyOf(simplest) || (await search.offer(simplest)))
      return simplest;
    await settle();
    const isTiny = areaOf(problem.sizeOf(search.best)) <= TINY_AREA;
    if (!isTiny && (await offerEach(search, problem.tinyCases([search.best, start]))))
      await settle();
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
  }
  return search.best;
}
