import { OddgridError } from '../../../engine/error.ts';
import { MAPS } from '../../../figures/figure.ts';
import { message } from '../../../messages/index.ts';
import type { Merged } from '../../../messages/types.ts';
import { h } from '../ui/dom.ts';

export function oneOf<Value extends string>(name: string, given: string, values: readonly Value[]) {
  const value = values.find((each) => each === given.trim().toLowerCase());
  if (value) return value;
  const choices = values.join(', ');
  throw new OddgridError('bad-argument', message('kit.badChoice', { name, given, choices }));
}

/** `data-site` on the script tag serves every element that has no `site` of its own. */
const ownSite = (globalThis.document as Document | undefined)?.currentScript?.dataset.site;

/** A module or a loader hides our tag from us. Other scripts have a `data-site` of their own. */
const scriptSite = () =>
  ownSite ??
  [...document.querySelectorAll<HTMLElement>('script[data-site]')].find((script) =>
    /oddgrid/i.test(script.outerHTML),
  )?.dataset.site;

function siteAt(address: string | undefined): URL | undefined {
  if (!address) return undefined;
  const { protocol, href } = h('a', { href: address });
  return /^(https?|file):$/.test(protocol) ? new URL(href) : undefined;
}

/** One attribute, as its element has it. */
interface Given {
  text: string | null;
  element: Element;
  /** Null when the attribute is absent, or holds none of the values. */
  choice<Value extends string>(values: readonly Value[]): Value | null;
  /** The names of the puzzle's diagrams. */
  diagrams: string[];
}

/**
 * The attributes that change how a state is shown, each with the options that it gives the view.
 * A row here is observed, gets a property, and is taken from an iframe's address.
 */
const READERS = {
  /** The reader may look around but change nothing. */
  readonly: ({ text }: Given) => ({ readonly: text !== null }),
  /** Without `controls` a figure is bare: the picture, the result, and perhaps the control for K. */
  ui(given: Given) {
    const older = given.element.getAttribute('controls')?.trim().toLowerCase();
    const word = given.choice(['all', 'k', 'none']) ?? older;
    return { controls: word !== 'none' && word !== 'k', kControl: word === 'k' };
  },
  /** The older name of `ui`. Minifiers take it for a boolean attribute, and drop its value. */
  controls: () => ({}),
  /** The range of K to loop through, and the cells to ring. The engine reads their numbers. */
  play: ({ text }: Given) => ({ play: text }),
  marks: ({ text }: Given) => ({ marks: text }),
  scale: (given: Given) => ({ scaleBar: given.choice(['bar', 'none']) !== 'none' }),
  /** The one mine map to show, in place of both. */
  map: (given: Given) => ({ map: given.choice(MAPS) }),
  /** What a tap on a mine map edits, if the author chose. */
  edits: (given: Given) => ({ edits: given.choice([...MAPS, 'none']) }),
  /** The teaching diagram to show in place of the view. */
  diagram: (given: Given) => ({ diagram: given.choice(given.diagrams) }),
  /** A `page` element is the whole page, not a guest in someone else's. */
  layout: ({ text }: Given) => ({ page: text === 'page' }),
  /** The full page's address, where it is known. */
  site: ({ text }: Given) => ({ site: siteAt(text ?? scriptSite()) }),
  /** `Theme` follows this one, so that the view need not be built again. */
  theme: () => ({}),
};

export type ViewAttribute = keyof typeof READERS;
export const VIEW_ATTRIBUTES = Object.keys(READERS) as ViewAttribute[];

/** What the author asks of the view, apart from the state that it shows. */
export type ViewOptions = Readonly<
  Merged<ReturnType<(typeof READERS)[Exclude<ViewAttribute, 'theme' | 'controls'>]>>
>;

/** An attribute with a bad value counts as absent, and its error goes to `refuse`. */
export function viewOptionsOf(
  element: Element,
  diagrams: string[],
  refuse?: (error: unknown) => void,
): ViewOptions {
  const parts = VIEW_ATTRIBUTES.map((name) => {
    const text = element.getAttribute(name);
    const choice: Given['choice'] = (values) => {
      try {
        return text ? oneOf(name, text, values) : null;
      } catch (error) {
        refuse?.(error);
        return null;
      }
    };
    return READERS[name]({ text, element, choice, diagrams });
  });
  return Object.assign({}, ...parts) as ViewOptions;
}
