// Takes the pictures that another app shared with this one.
import { ask } from '../shell/ask.js';
import { offerPictures } from '../shell/screens.js';
import { inboxName, shareName } from './messages.js';

async function emptyInbox(): Promise<File[]> {
  const inbox = await caches.open(inboxName);
  const form = await (await inbox.match(shareName))?.formData();
  await inbox.delete(shareName);
  return form?.getAll('pictures').filter((entry): entry is File => entry instanceof File && entry.name !== '') ?? [];
}

export async function takeShared(): Promise<void> {
  history.replaceState(null, '', location.pathname + location.hash);
  const files = await emptyInbox().catch(() => []);
  if (files.length > 0) await offerPictures(files);
  else await ask('No picture came with what was shared, or there was no room for it. Choose it from here instead.', {});
}
