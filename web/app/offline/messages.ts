// What passes between the page and its service worker.

export interface Question {
  /** The release that the page belongs to. */
  release: string;
  /** Whether to start again a download that has failed. */
  retry: boolean;
}

export interface Status {
  /** The release that the next launch will open. */
  release: string;
  /** The share of its bytes that is in the cache at this moment. */
  saved: number;
  failure?: 'network' | 'storage';
}

/** The action of the manifest's `share_target`. Shared files wait for the page under that address, in the inbox. */
export const shareName = 'share';
export const inboxName = 'chesslens-inbox';

/** Reminds an update that is whole to take the old worker's place. */
export const takeOver = 'take over';
