// Asks the browser for a camera.

const busy = 'The camera did not start. Close any other app that is using it, and try again.';
const refusals: Record<string, string> = {
  NotAllowedError: 'The camera is not allowed. Allow it for this site in the browser’s settings, and try again.',
  NotFoundError: 'No camera was found. Connect one, and try again.',
};

/** It rejects with a message for the user. */
export async function requestCamera(video: MediaTrackConstraints): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw new Error('The browser lends its camera only to pages on HTTPS.');
  return navigator.mediaDevices.getUserMedia({ video }).catch((cause: Error) => {
    throw new Error(refusals[cause.name] ?? busy, { cause });
  });
}
