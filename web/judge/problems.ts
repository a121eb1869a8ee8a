import type { Puzzle } from '../model/state.ts';
import type { Case } from './case.ts';
import { minesProblem } from './mines/problem.ts';
import type { Problem } from './problem.ts';
import { xorLifeProblem } from './xorlife/problem.ts';

export const PROBLEMS: Record<Puzzle, Problem> = { xorlife: xorLifeProblem, mines: minesProblem };

export const problemOf = ({ puzzle }: Case): Problem => PROBLEMS[puzzle];
