import type { Scope } from '../elements/kit/element/scope.ts';
import { present, type Child } from '../elements/kit/ui/dom.ts';
import { OddgridError } from '../engine/error.ts';
import { learn, message } from '../messages/index.ts';
import type { PuzzleState } from '../model/state.ts';

/** A part of the page that is on its way, with its messages, or an error that a person can act on. */
export async function loaded<Part>(part: Promise<Part>): Promise<Part> {
  const messages = import('../messages/sections/dialogs.ts');
  const [module, { DIALOGS }] = await Promise.all([part, messages]).catch(() => {
    throw new OddgridError('blocked', message('page.partMissing'));
  });
  learn(DIALOGS);
  return module;
}

/** Holds the place of what `build` makes, until its part has loaded. */
export function whenLoaded<Part>(
  scope: Pick<Scope<PuzzleState>, 'latestRun' | 't'>,
  part: Promise<Part>,
  build: (part: Part) => Child[],
): Node {
  const place = new Text();
  void scope.latestRun(scope.t('kit.loading')).run(async ({ signal }) => {
    const module = await loaded(part);
    signal.throwIfAborted();
    const section = place.parentElement?.closest('details');
    place.replaceWith(...present(build(module)));
    section?.scrollIntoView({ block: 'nearest' });
  });
  return place;
}
