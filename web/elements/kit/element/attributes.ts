import { OddgridError } from '../../../engine/error.ts';
import { decodeLink } from '../../../links/index.ts';
import { message } from '../../../messages/index.ts';
import type { PuzzleState } from '../../../model/state.ts';
import type { Attributes, PuzzleKind } from './scope.ts';
import { givenText } from './source.ts';
import { oneOf, VIEW_ATTRIBUTES } from './view-options.ts';

const COMMON_ATTRIBUTES = ['state', 'mode', 'heading', 'note', ...VIEW_ATTRIBUTES];

/** The element's attributes, and its text as `text`: all of them, or only those named. */
export function givenAttributes(element: Element, only?: Set<string> | 'all'): Attributes {
  const entries = [...element.attributes].map(({ name, value }) => [name, value] as const);
  const text = givenText(element);
  if (text) entries.push(['text', text]);
  return Object.fromEntries(entries.filter(([name]) => !(only instanceof Set) || only.has(name)));
}

/** Applies attributes to `from`, or else to the `state` attribute's link or the defaults. */
export async function configured<State extends PuzzleState>(
  kind: PuzzleKind<State>,
  from: State | undefined,
  given: Attributes,
  signal: AbortSignal,
  all: Attributes,
): Promise<State> {
  const base = from ?? (given.state ? await decodeLink(given.state) : kind.initial());
  if (base.puzzle !== kind.puzzle) {
    throw new OddgridError('bad-link', message('kit.stateForOther', { puzzle: kind.name }));
  }
  const mode = given.mode && oneOf('mode', given.mode, kind.modes);
  const state = await kind.configure(base as State, { ...given, mode }, signal, all);
  const note = given.note === undefined ? {} : { note: given.note, noteAbout: undefined };
  return { ...state, title: given.heading ?? state.title, ...note };
}

/** Gives each attribute a property. One that is part of the state reads its current value. */
export function defineProperties<State extends PuzzleState>(
  prototype: HTMLElement & { readonly current: State | undefined },
  kind: PuzzleKind<State>,
): void {
  const live: PuzzleKind<State>['attributes'] = {
    mode: (state) => state.mode,
    heading: (state) => state.title,
    note: (state) => state.note,
    ...kind.attributes,
  };
  for (const name of attributesOf(kind)) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: typeof prototype) {
        if (name === 'readonly') return this.hasAttribute(name);
        return (this.current && live[name]?.(this.current)) ?? this.getAttribute(name);
      },
      set(this: typeof prototype, value: string | string[] | number | bigint | boolean | null) {
        // Vue sets a bare boolean attribute as the empty string.
        if (name === 'readonly') this.toggleAttribute(name, !!value || value === '');
        else if (value == null) this.removeAttribute(name);
        else this.setAttribute(name, spelled(name, value));
      },
    });
  }
}

/** A framework may have set properties before the element was defined, which hide its own. */
export function claimProperties(element: Element, names: string[]): void {
  for (const name of names.filter((each) => Object.hasOwn(element, each))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

function spelled(name: string, value: string | string[] | number | bigint | boolean): string {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) {
    throw new OddgridError(
      'bad-argument',
      message('kit.unsafeNumber', { name, value: String(value) }),
    );
  }
  return Array.isArray(value) ? value.map((row) => row || '.').join('\n') : String(value);
}

export const attributesOf = <State extends PuzzleState>(kind: PuzzleKind<State>): string[] => [
  ...COMMON_ATTRIBUTES,
  ...Object.keys(kind.attributes),
];
