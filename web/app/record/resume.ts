import { list } from '../store/store.js';

/** Goes back to a recording that a closed page broke off, unless the address asks for something else. */
export async function returnToRecording(): Promise<void> {
  if (!location.hash && (await list()).some(({ current, unfinished }) => current && unfinished))
    location.replace('#record');
}
