import { translatorAt } from './language.ts';

/** Tells by the last features to arrive in Chrome 111, Firefox 115 and Safari 16.4. */
export const browserIsTooOld = (): boolean =>
  !(
    'DecompressionStream' in globalThis &&
    'adoptedStyleSheets' in document &&
    'toSorted' in [] &&
    CSS.supports('color', 'color-mix(in srgb, red, red)')
  );

/** Stands in for an element: it shows what is inside the tag, and says why there is no more. */
export const oldBrowserElement = (): CustomElementConstructor =>
  class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const words = document.createElement('p');
      words.textContent = translatorAt(this)('kit.tooOld');
      this.attachShadow({ mode: 'open' }).append(document.createElement('slot'), words);
    }
  };
