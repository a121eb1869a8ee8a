/** Undefined when the storage refuses. Even naming it throws where it is blocked. */
export function inStorage<Result>(
  area: 'localStorage' | 'sessionStorage',
  use: (storage: Storage) => Result,
): Result | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}
