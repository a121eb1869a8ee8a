import type { Call } from '../engine/operations.ts';
import type { Verdict } from '../engine/verdicts.ts';
import type { Message, Translator } from '../messages/index.ts';
import type { Size } from '../model/cells.ts';
import type { PuzzleState } from '../model/state.ts';
import type { Text } from '../model/text.ts';
import type { Case } from './case.ts';
import type { Suite } from './families.ts';
import type { Search } from './shrinking.ts';

/** A puzzle as its contest set it. problems.ts lists them. */
export interface Problem<Item extends Case = Case> {
  suite: Suite;
  /** Whether a solution may be a TopCoder class in place of a program. */
  takesClass: boolean;
  /** Heads a test set's README. */
  about: Message;
  /** Heads the right output in a report. */
  expected: Message;
  /** In plain words, with nothing that TeX, Markdown or HTML would take for its own. */
  statement: { story: Message; input: Message; output: Message; source: string };
  /** In C++, where more than one output is right. */
  checker?: string;
  /** In Python, as Kattis calls it. */
  validator: string;
  /** The editorial's. */
  solutions: { cpp: string; py: string };

  sizeOf(item: Item): Size;
  /** As in `2×3, K = 5`. */
  measuresOf(item: Item): string;
  /** The text that a solution reads. */
  inputOf(call: Call, item: Item): Promise<string>;
  /** Reads an input that a person gave. It rejects one that is beyond the contest's limits. */
  caseOf(call: Call, text: Text): Promise<Item>;
  /** A right output. There may be others. */
  answerOf(call: Call, item: Item): Promise<string>;
  /** The contest's verdict on what a solution printed. */
  judge(call: Call, item: Item, output: Text): Promise<Verdict>;
  /** What the page shows for a case, with what a solution printed for it, if anything. */
  stateOf(call: Call, t: Translator, item: Item, output?: Text): Promise<PuzzleState>;

  /** The same for equal cases. */
  keyOf(item: Item): string;
  simplest: Item;
  /** Offers cases that are smaller than the search's best. */
  shrink(search: Search<Item>): Promise<void>;
  /** Every tiny case that is worth a try, given some that failed. */
  tinyCases(failed: Item[]): Iterable<Item>;
}
