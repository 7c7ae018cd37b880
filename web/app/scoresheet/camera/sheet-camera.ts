// The rear camera, kept running for one photo after another.

import { requestCamera } from '../../../elements/camera/request.js';
import { messageOf } from '../../../elements/parts/element.js';

// A page is stored no larger, and 4:3 is all of a phone's sensor. One that is upright swaps the two.
const wanted = { width: 2048, height: 1536, facingMode: 'environment' };
const jpegQuality = 0.92;

export class SheetCamera {
  readonly video = Object.assign(document.createElement('video'), { muted: true, autoplay: true, playsInline: true });
  /** Why there is no picture. */
  refusal = '';
  readonly #onChange: () => void;
  #track: MediaStreamTrack | undefined;
  #starts = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    for (const type of ['playing', 'pause', 'emptied']) this.video.addEventListener(type, onChange);
  }

  /** A track that is muted shows its last frame, or a black one. */
  get isLive(): boolean {
    return this.#track?.readyState === 'live' && !this.#track.muted && !this.video.paused && this.video.videoWidth > 0;
  }

  async start(): Promise<void> {
    this.stop();
    const start = this.#starts;
    try {
      const stream = await requestCamera(wanted);
      const track = stream.getVideoTracks()[0] as MediaStreamTrack;
      if (start !== this.#starts) return track.stop();
      for (const type of ['mute', 'unmute']) track.addEventListener(type, this.#onChange);
      track.addEventListener('ended', () => this.#refuse('The camera stopped.'));
      [this.#track, this.video.srcObject] = [track, stream];
      await this.video.play();
    } catch (error) {
      if (start === this.#starts) this.#refuse(messageOf(error));
    }
  }

  stop(): void {
    this.#starts++;
    this.#track?.stop();
    [this.#track, this.video.srcObject, this.refusal] = [undefined, null, ''];
    this.#onChange();
  }

  #refuse(reason: string): void {
    this.stop();
    this.refusal = reason;
  }

  async photo(name: string): Promise<File> {
    const { videoWidth: width, videoHeight: height } = this.video;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(this.video, 0, 0);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', jpegQuality));
    // Safari limits the memory of all canvases together, and frees it late.
    canvas.width = 0;
    if (!blob) throw new Error('The photo could not be taken. Try again.');
    return new File([blob], name, { type: blob.type });
  }
}
