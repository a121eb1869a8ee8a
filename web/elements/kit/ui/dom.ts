import { icon, type IconName } from './icons.ts';

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export const present = (children: Child[]) =>
  children.filter((child): child is Node | string => !!child);

/** Strings become text nodes, so users' text can never turn into markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...present(children));
  return element;
}

export const box = (className: string, ...children: Child[]) =>
  h('div', { class: className }, ...children);

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...present(children));
}

interface ButtonLook {
  icon?: IconName;
  /** Shown in place of the label, which becomes the tooltip and the accessible name. */
  face?: string;
  primary?: boolean;
}

export function button(label: string, act: () => unknown, look: ButtonLook = {}) {
  const name = look.face === undefined ? undefined : label;
  const element = h(
    'button',
    {
      type: 'button',
      class: look.primary ? 'primary' : name && 'square',
      title: name,
      'aria-label': name,
    },
    look.icon && icon(look.icon),
    look.face ?? label,
  );
  element.onclick = () => {
    if (element.getAttribute('aria-disabled') !== 'true') act();
  };
  return element;
}

export const iconButton = (label: string, name: IconName, act: () => unknown) =>
  button(label, act, { icon: name, face: '' });

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function enable(element: HTMLButtonElement, enabled: boolean): void {
  element.setAttribute('aria-disabled', String(!enabled));
}

export function press(element: HTMLButtonElement, pressed: boolean): void {
  element.setAttribute('aria-pressed', String(pressed));
}

export function select<Value extends string>(
  label: string,
  options: (readonly [value: Value, text: string])[],
  choose: (value: Value) => unknown,
) {
  const element = h(
    'select',
    { 'aria-label': label },
    ...options.map(([value, text]) => h('option', { value }, text)),
  );
  element.onchange = () => choose(element.value as Value);
  return element;
}

/** One of a few choices, all in sight. `show` marks the current one. */
export function choices<Value>(
  label: string,
  options: (readonly [value: Value, text: string])[],
  choose: (value: Value) => unknown,
) {
  const buttons = options.map(([value, text]) => button(text, () => choose(value)));
  return {
    element: h('div', { class: 'choices', role: 'group', 'aria-label': label }, ...buttons),
    show(current: Value) {
      buttons.forEach((element, index) => press(element, options[index]![0] === current));
    },
  };
}

export const VERBATIM = { spellcheck: 'false', autocomplete: 'off', autocapitalize: 'off' };

export const textInput = (value = '', attributes: Attributes = {}) =>
  h('input', { type: 'text', value, ...VERBATIM, ...attributes });

export const field = (label: string, control: HTMLElement) =>
  h('label', { class: 'field' }, h('span', {}, label), control);

/**
 * Controls that Enter or the last button submits. Not a <form>: a sandboxed frame or a
 * `form-action` policy would silence it.
 */
export function submitRow(label: string, submit: () => unknown, ...controls: Child[]) {
  const row = box('row ends', ...controls, button(label, submit));
  row.onkeydown = (event) => {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) submit();
  };
  return row;
}

/** A section that is built when it is first opened. */
export function disclosure(title: string, build: (details: HTMLDetailsElement) => Child[]) {
  const details = h('details', {}, h('summary', {}, title, icon('down')));
  details.addEventListener('toggle', () => details.append(box('stack', ...build(details))), {
    once: true,
  });
  // A section at the foot of the window would otherwise open out of sight.
  details.addEventListener('toggle', () => {
    if (details.open) details.scrollIntoView({ block: 'nearest' });
  });
  return details;
}

/** A grouped number that wraps only between its groups. */
export const wrappable = (text: string) =>
  h('span', {}, ...text.split(',').flatMap((group, at) => (at ? [',', h('wbr'), group] : [group])));
