import controls from '../ui/controls.css?inline';
import fitted from './fitted.css?inline';
import frame from './frame.css?inline';
import print from './print.css?inline';

const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets, shared by all elements: unlike <style>, they need no `style-src`. */
function sheetOf(text: string): CSSStyleSheet {
  let sheet = sheets.get(text);
  if (!sheet) {
    sheets.set(text, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(text);
  }
  return sheet;
}

/** All that a placeholder needs. */
export const frameSheets = () => [frame, print].map(sheetOf);

/** They go next to the frame's own, so that the others still override them. */
export function addViewSheets(root: ShadowRoot, own: string): void {
  const [first, ...others] = root.adoptedStyleSheets;
  // A move to another document takes all sheets away, and ours can't be used there.
  if (!first || others.includes(sheetOf(own))) return;
  root.adoptedStyleSheets = [first, sheetOf(controls), sheetOf(own), ...others];
}

/** A class won't do, since the rules are also for the host. */
export function setFitted(root: ShadowRoot, isFitted: boolean): void {
  const sheet = sheetOf(fitted);
  const others = root.adoptedStyleSheets.filter((each) => each !== sheet);
  root.adoptedStyleSheets = isFitted ? [...others, sheet] : others;
}
