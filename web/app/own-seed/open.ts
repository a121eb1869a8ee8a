import type { Scope } from '../../elements/kit/element/scope.ts';
import { button } from '../../elements/kit/ui/dom.ts';
import type { Notices } from '../../elements/kit/ui/notices.ts';
import type { XorLifeState } from '../../model/state.ts';
import { loaded } from '../loading.ts';

export const isPhoto = ({ type }: File): boolean => type.startsWith('image/');

/** Loads the dialog, and opens it. */
export function offerOwnSeed(notices: Notices, use: (state: XorLifeState) => void, photo?: File) {
  loaded(import('./dialog.ts')).then(
    (part) => part.ownSeedDialog(use, photo),
    (error: unknown) => notices.fail(error),
  );
}

export const ownSeedButton = ({ store, notices, t }: Scope<XorLifeState>) =>
  button(t('own.open'), () => offerOwnSeed(notices, (state) => store.replace(state, 'edited')));
