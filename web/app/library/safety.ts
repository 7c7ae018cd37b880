// How safe the library is in this browser.

// Safari, and every browser on an iPhone, clears a site's data after a week of use without a visit, but not an installed app's.
export function isInSafari(): boolean {
  const { userAgent } = navigator;
  const isInstalled =
    matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone);
  return (
    /AppleWebKit/.test(userAgent) &&
    /iPhone|iPad|Macintosh/.test(userAgent) &&
    !/Chrome\//.test(userAgent) &&
    !isInstalled
  );
}

export async function describeSafety(): Promise<string> {
  return (await navigator.storage?.persisted?.().catch(() => false))
    ? 'The library is on this device alone, and the browser has agreed to keep it. A backup takes it to another.'
    : 'The library is on this device alone, and the browser may clear it to make room. Back it up now and then.';
}
