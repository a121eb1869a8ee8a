import { translator, type Translator } from '../../../messages/index.ts';

/** The element and all that are above it, through shadow roots. */
function lineageOf(element: Element): Element[] {
  const parent = element.parentNode;
  const above = parent instanceof ShadowRoot ? parent.host : element.parentElement;
  return above ? [element, ...lineageOf(above)] : [element];
}

/** Speaks the language of the nearest `lang` attribute. */
export const translatorAt = (element: Element): Translator =>
  translator(
    lineageOf(element)
      .find((each) => each.hasAttribute('lang'))
      ?.getAttribute('lang'),
  );

/** Hears every `lang` that could be the nearest, for as long as the element stays in place. */
export function watchLanguage(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (const each of lineageOf(element)) observer.observe(each, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
}
