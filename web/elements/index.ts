import type { MinesState, XorLifeState } from '../model/state.ts';
import { attributesOf, defineProperties } from './kit/element/attributes.ts';
import { OddgridElement } from './kit/element/element.ts';
import { browserIsTooOld, oldBrowserElement } from './kit/element/old-browser.ts';
import { mines } from './mines/kind.ts';
import { SetElement } from './set/element.ts';
import { xorLife } from './xorlife/kind.ts';

export { SetElement };

export class XorLifeElement extends OddgridElement<XorLifeState> {
  static readonly observedAttributes = attributesOf(xorLife);
  declare pattern: string | string[] | null;
  declare target: string | string[] | null;
  declare k: string | bigint | number | null;
  declare rule: string | null;

  constructor() {
    super(xorLife);
  }
}

export class MinesElement extends OddgridElement<MinesState> {
  static readonly observedAttributes = attributesOf(mines);
  declare a: string | string[] | null;
  declare b: string | string[] | null;
  declare answer: MinesState['answer'] | null;

  constructor() {
    super(mines);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'oddgrid-xorlife': XorLifeElement;
    'oddgrid-mines': MinesElement;
    'oddgrid-set': SetElement;
  }
  interface GlobalEventHandlersEventMap {
    'oddgrid-result': CustomEvent<{ count?: bigint; sumA?: number; sumB?: number }>;
    'oddgrid-error': CustomEvent<{
      message: string;
      shown: string;
      code?: string;
      line?: number;
      column?: number;
    }>;
    'oddgrid-solved': CustomEvent<Record<string, unknown>>;
    'oddgrid-finished': CustomEvent<{
      results: {
        solved: boolean;
        revealed: boolean;
        hints: number;
        tries: number;
        flips?: number;
      }[];
    }>;
    'oddgrid-change': CustomEvent<object>;
  }
}

defineProperties(XorLifeElement.prototype, xorLife);
defineProperties(MinesElement.prototype, mines);

// A server-side render has no registry, and a second copy of the script finds the names taken.
if (typeof customElements !== 'undefined' && !customElements.get('oddgrid-xorlife')) {
  const tooOld = browserIsTooOld();
  customElements.define('oddgrid-xorlife', tooOld ? oldBrowserElement() : XorLifeElement);
  customElements.define('oddgrid-mines', tooOld ? oldBrowserElement() : MinesElement);
  customElements.define('oddgrid-set', tooOld ? oldBrowserElement() : SetElement);
}
