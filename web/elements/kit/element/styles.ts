import controls from '../ui/controls.css?inline';
import fitted from './fitted.css?inline';
import frame from './frame.css?inline';
import print from './print.css?inline';

/** A constructed sheet serves only the document that it was made for. */
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/**
 * Gives a shadow root constructed sheets, which all elements share: unlike <style>, they need no
 * `style-src`. A placeholder has no `view` styles yet. Fitting also has rules for the host, so a
 * class won't do for it.
 */
export function setStyles(root: ShadowRoot, view: string | undefined, isFitted: boolean): void {
  const window = root.ownerDocument.defaultView;
  // A template's document has no window, and shows nothing.
  if (!window) return;
  const made = sheets.get(window.document) ?? {};
  sheets.set(window.document, made);
  const texts = [frame, ...(view ? [controls, view] : []), print, ...(isFitted ? [fitted] : [])];
  root.adoptedStyleSheets = texts.map((text) => {
    if (!made[text]) (made[text] = new window.CSSStyleSheet()).replaceSync(text);
    return made[text];
  });
}
