// The address says what is on view, so that a reload and the Back button keep the user's place.

const screenNames = ['board', 'scoresheet', 'record', 'library', 'analysis'] as const;
export type ScreenName = (typeof screenNames)[number];

/** From an address such as `#board/ID` or `#analysis?fen=…`. */
export interface Route {
  hash: string;
  screen: ScreenName;
  /** What follows the slash, which is mostly an item's id. It is empty on a screen's first page. */
  path: string;
  query: URLSearchParams;
}

const listeners: (() => void)[] = [];
const lastRoutes = new Map<ScreenName, Route>();

export function routeOf(hash: string): Route {
  const [, name, path = '', query] = hash.match(/^#([a-z]+)(?:\/([^?]*))?(?:\?(.*))?$/) ?? [];
  const screen = screenNames.find((known) => known === name);
  if (!screen) return routeOf('#board');
  // This decodes as `decodeURIComponent` does, but does not throw on an address that was cut short.
  return { hash, screen, path: new URLSearchParams(`=${path}`).get('') ?? '', query: new URLSearchParams(query) };
}

export const hashOf = (screen: ScreenName, path = ''): string => `#${screen}${path && `/${encodeURIComponent(path)}`}`;

/** Where a screen was left, and where its tab leads. */
export const lastRoute = (screen: ScreenName): Route => lastRoutes.get(screen) ?? routeOf(hashOf(screen));

export function remember(route: Route): void {
  lastRoutes.set(route.screen, route);
}

/** With `replace`, Back does not return to the address that it leaves. */
export function go(hash: string, { replace = false } = {}): void {
  if (replace) location.replace(hash);
  else location.hash = hash;
  for (const listener of listeners) listener();
}

/** It may be told of one change twice. */
export function onRoute(listener: () => void): void {
  listeners.push(listener);
  addEventListener('hashchange', listener);
}
