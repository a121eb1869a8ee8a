import { OddgridError } from '../../../engine/error.ts';
import type { NamedTest } from '../../../judge/test-set.ts';
import { message } from '../../../messages/index.ts';
import { mayBeOutput, rankOf } from '../drops.ts';

/** Which of a name's numbers is the test's, for each form of name that was asked about. */
export type Places = Map<string, number>;

/** A name that could mean two tests, such as `05_v2.out`. */
export class UnclearName extends Error {
  readonly path: string;
  /** The name without its numbers. One answer does for all of that form. */
  readonly form: string;
  readonly readings: { place: number; test: NamedTest }[];

  constructor(path: string, form: string, readings: UnclearName['readings']) {
    super(path);
    this.path = path;
    this.form = form;
    this.readings = readings;
  }
}

/** The test that an output file answers, by the number in its name. */
export function testNamed(tests: NamedTest[], path: string, places: Places): NamedTest | undefined {
  // A browser or a file manager names a second copy "07 (1).out".
  const name = path
    .split(/[\\/]/)
    .at(-1)!
    .replace(/ ?\(\d+\)/g, '');
  if (/^\.|\.in$/i.test(name)) return undefined;
  const numbers = (name.match(/\d+/g) ?? []).map(Number);
  const testAt = (place: number) => tests.find((test) => Number(test.name) === numbers[place]);
  const form = name.replace(/\d+/g, '0');
  if (places.has(form) || new Set(numbers).size < 2) return testAt(places.get(form) ?? 0);
  const readings = numbers.flatMap((_, place) =>
    testAt(place) ? { place, test: testAt(place)! } : [],
  );
  if (readings.length) throw new UnclearName(path, form, readings);
  return undefined;
}

/** The file that answers each test. Throws when there is none at all, or when two are as likely. */
export function outputsAmong<File extends { path: string }>(
  files: File[],
  tests: NamedTest[],
  places: Places,
): Map<NamedTest, File> {
  const paths = new Set(files.map(({ path }) => path));
  // An answer that lies beside its input came with the set, and would always be accepted.
  const isOurs = (path: string) => path.endsWith('.ans') && paths.has(`${path.slice(0, -3)}in`);
  const candidates = files
    .filter(({ path }) => mayBeOutput(path) && !isOurs(path))
    .sort((first, second) => rankOf(first.path) - rankOf(second.path));

  const outputs = new Map<NamedTest, File>();
  for (const file of candidates) {
    const test = testNamed(tests, file.path, places);
    if (!test) continue;
    const rival = outputs.get(test);
    if (!rival) outputs.set(test, file);
    else if (rankOf(rival.path) === rankOf(file.path)) {
      const names = { first: rival.path, second: file.path, test: test.name };
      throw new OddgridError('ambiguous', message('tests.twoOutputs', names));
    }
  }
  if (outputs.size) return outputs;
  throw new OddgridError('bad-argument', message('tests.noOutputs', { last: tests.at(-1)!.name }));
}
