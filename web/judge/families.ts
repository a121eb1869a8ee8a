import { message } from '../messages/index.ts';
import type { Size } from '../model/cells.ts';
import type { Case } from './case.ts';
import type { Random } from './random.ts';

/** What each family is called in a report. Its comment where it is made says what it catches. */
export const FAMILY_NAMES = {
  sample: message('family.sample'),
  tiny: message('family.tiny'),
  thin: message('family.thin'),
  empty: message('family.empty'),
  solid: message('family.solid'),
  regular: message('family.regular'),
  random: message('family.random'),
  fullSize: message('family.fullSize'),

  smallK: message('family.smallK'),
  powerOfTwo: message('family.powerOfTwo'),
  largestK: message('family.largestK'),
  bitPattern: message('family.bitPattern'),
  lookalike: message('family.lookalike'),
  cancelling: message('family.cancelling'),

  edge: message('family.edge'),
  lopsided: message('family.lopsided'),
  extreme: message('family.extreme'),
  related: message('family.related'),
};

export type Family = keyof typeof FAMILY_NAMES;

/** A test whose size is known, so it can be put in order, and whose cells are not yet made. */
export interface Draft {
  family: Family;
  size: Size;
  make(random: Random): Case;
}

/** One puzzle's tests. */
export interface Suite {
  /** The samples and the tiniest cases in full, in order. */
  opening: () => Draft[];
  /** Every family once more, with fresh choices. */
  round: (random: Random) => Draft[];
  /** More tiny cases in full, for a solution that is quick enough to get to them. */
  sequel: () => Draft[];
  /** About 40 tests, each made to catch several kinds of mistake. */
  forCoaches: () => Draft[];
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
