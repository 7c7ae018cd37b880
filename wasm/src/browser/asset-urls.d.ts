// The build writes this module from assets.json, in scripts/package/assets.mjs.
import type { AssetName } from '../assets.js';

/** Where each asset lies beside the built entry, or wherever a bundler has moved it. */
export function assetUrls(): Record<AssetName, URL>;
