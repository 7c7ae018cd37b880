// A camera as a feed that outlasts interruptions.
import { pause } from '../parts/pause.js';
import { capture, type Feed, longestSide } from './frames.js';
import { requestCamera } from './request.js';

interface FeedOptions {
  /** Empty for the rear camera. */
  deviceId?: string;
  /** The least time from one frame to the next. */
  frameIntervalMs: number;
  /** It times the frames. */
  clock: () => number;
  signal: AbortSignal;
}

async function request(deviceId: string): Promise<MediaStream> {
  // A phone that is upright swaps these. 4:3 is all of its sensor, and suits a square board.
  const size = { width: longestSide, height: 0.75 * longestSide, frameRate: 15 };
  const choice = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' };
  try {
    return await requestCamera({ ...size, ...choice });
  } catch (error) {
    const name = ((error as Error).cause as Error | undefined)?.name;
    // The camera was unplugged, or the browser has given it another id.
    if (deviceId && (name === 'OverconstrainedError' || name === 'NotFoundError')) return request('');
    throw error;
  }
}

async function connect(video: HTMLVideoElement, deviceId: string, signal: AbortSignal): Promise<MediaStreamTrack> {
  signal.throwIfAborted();
  const stream = await request(deviceId);
  const track = stream.getVideoTracks()[0] as MediaStreamTrack;
  if (signal.aborted) track.stop();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => {
    track.stop();
    video.srcObject = null;
  });
  video.srcObject = stream;
  return track;
}

export async function openCamera(video: HTMLVideoElement, options: FeedOptions): Promise<Feed> {
  const { deviceId = '', frameIntervalMs, clock, signal } = options;
  let track = await connect(video, deviceId, signal);
  const canvas = document.createElement('canvas');
  let hasShownPicture = false;

  async function reconnect(): Promise<void> {
    const ended = 'The camera stopped.';
    if (!hasShownPicture) throw new Error(`${ended} Check it, and try again.`);
    hasShownPicture = false;
    track = await connect(video, deviceId, signal).catch((error) => {
      throw new Error(`${ended} ${error.message}`);
    });
  }

  async function* frames(): Feed {
    while (!signal.aborted) {
      const interval = pause(frameIntervalMs);
      // A phone takes the camera from a hidden page, and will not give it back until the page shows.
      if (track.readyState === 'ended' && !document.hidden) await reconnect();
      // Leaving the document pauses a video, as it does while another of the page's tabs is shown.
      if (video.paused) video.play().catch(() => undefined);
      const isLive = track.readyState === 'live' && !track.muted;
      if (!isLive) yield null;
      else if (!video.paused && video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0) {
        hasShownPicture = true;
        yield { picture: capture(video, canvas), timeMs: clock() };
      }
      await interval;
    }
  }
  return frames();
}
