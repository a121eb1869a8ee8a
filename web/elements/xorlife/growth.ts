import { callWith } from '../../engine/client.ts';
import { rewound, withMode } from '../../engine/modes.ts';
import type { CallOptions } from '../../engine/operations.ts';
import type { XorLifeState } from '../../model/state.ts';

// The changes of mode that the command also makes, here in a worker and open to cancelling.

export { questionOf } from '../../engine/modes.ts';

export const seedOf = (state: XorLifeState, options: CallOptions) =>
  rewound(callWith(options), state);

export const inMode = (state: XorLifeState, mode: XorLifeState['mode'], options: CallOptions) =>
  withMode(callWith(options), state, mode);
