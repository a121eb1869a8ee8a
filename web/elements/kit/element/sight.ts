const listeners = new WeakMap<Element, (isNear: boolean) => void>();
let observer: IntersectionObserver | undefined;

/** Tells whether an element is on screen or about to be, whenever that changes, until `signal`. */
export function watchSight(
  element: Element,
  onChange: (isNear: boolean) => void,
  signal: AbortSignal,
): void {
  observer ??= new IntersectionObserver(
    (entries) => {
      const latest = new Map(entries.map((entry) => [entry.target, entry.isIntersecting]));
      // Apart, so that one that throws does not silence the others.
      for (const [target, isNear] of latest) queueMicrotask(() => listeners.get(target)?.(isNear));
    },
    { rootMargin: '200px' },
  );
  listeners.set(element, onChange);
  observer.observe(element);
  signal.addEventListener('abort', () => {
    listeners.delete(element);
    observer!.unobserve(element);
  });
}
