// Why the browser does not store what it is given, in words.

export function causeOf(trouble: unknown): string {
  const name = trouble instanceof Error ? trouble.name : '';
  if (name === 'QuotaExceededError')
    return 'This device’s storage is full. In the library, delete what you no longer need, and empty Recent changes.';
  if (name === 'VersionError') return 'A newer chesslens has taken over the library. Reload the page.';
  return 'This browser does not let chesslens store anything. Allow site data, or leave the private window.';
}
