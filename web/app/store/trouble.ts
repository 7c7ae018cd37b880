// Why the browser does not store what it is given, in words.

export function causeOf(trouble: unknown): string {
  const name = trouble instanceof Error ? trouble.name : '';
  if (name === 'QuotaExceededError')
    return 'This device’s storage is full. In the library, delete what you no longer need, and empty Recent changes.';
  if (name === 'VersionError') return 'A newer chesslens has taken over the library. Reload the page.';
  if (name === 'TimeoutError') return 'An older chesslens in another window is holding the library. Close that window.';
  if (name === 'UnknownError' || name === 'InvalidStateError')
    return 'The browser has lost its connection to the library. It is tried again with each change.';
  if (name === 'ConstraintError') return 'The library was changed meanwhile. Try again.';
  return 'This browser does not let chesslens store anything. Allow site data, or leave the private window.';
}
