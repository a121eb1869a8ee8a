import type { Message } from '../messages/index.ts';
import { areaOf } from '../model/cells.ts';
import type { Puzzle } from '../model/state.ts';
import type { Case } from './case.ts';
import { FAMILY_NAMES, type Draft } from './families.ts';
import { PROBLEMS } from './problems.ts';
import { seededRandom, type Random } from './random.ts';

/** One large test takes as long as ten small ones, so only some further rounds have any. */
const LARGE_AREA = 50_000;
const LARGE_EVERY = 4;

export interface Test {
  family: Message;
  item: Case;
}

export function* testsFrom(drafts: Iterable<Draft>, random: Random): Generator<Test> {
  for (const draft of drafts)
    yield { family: FAMILY_NAMES[draft.family], item: draft.make(random) };
}

/**
 * A stress run's tests, the same for the same seed. The first pass has every family, from small to
 * large. The further tests never end. Take them in that order, since they share one generator.
 */
export function passesOf(puzzle: Puzzle, seed: number) {
  const { suite } = PROBLEMS[puzzle];
  const random = seededRandom(seed);
  const round = () => suite.round(random).sort((a, b) => areaOf(a.size) - areaOf(b.size));
  function* further(): Generator<Draft> {
    yield* suite.sequel();
    for (let count = 1; ; count++) {
      yield* round().filter(({ size }) => areaOf(size) <= LARGE_AREA || count % LARGE_EVERY === 0);
    }
  }
  const first = [...suite.opening(), ...round()];
  return {
    firstLength: first.length,
    first: testsFrom(first, random),
    further: testsFrom(further(), random),
  };
}
