// What passes between a reader and its worker. For the public methods, it follows from their own types.
import type { SampleLabel } from './arguments.js';
import type { AssetUrls } from './assets.js';
import type { Profile } from './camera/formats.js';
import type { Outcome } from './errors.js';
import type { Order, SentPicture } from './order.js';
import type { ReaderMethods, RecorderMethods, readerOrders, recorderOrders } from './orders.js';
import type { Ticket } from './queue.js';
import type { CameraSetup, Snapshot, Snapshot1 } from './recorder/formats.js';
import type { CameraProfile, ViewfinderOptions, ViewfinderState } from './types.js';

type Public = ReaderMethods & RecorderMethods;
type Orders = typeof readerOrders & typeof recorderOrders;

type PublicCalls = {
  [Name in keyof Public]: {
    request: ReturnType<Orders[Name]> extends Order<infer Request> ? Request : never;
    result: Awaited<ReturnType<Public[Name]>>;
  };
};

export type RecorderStart = { resume: Snapshot1 | Snapshot } | { setup: CameraSetup; fen: string | undefined };

/** A viewfinder, a calibration or a recorder stays open in the worker, and goes by the lane of its calls. */
export interface Calls extends PublicCalls {
  readBookPage: PublicCalls['readBoards'];
  startViewfinder: { request: Pick<ViewfinderOptions, 'set'>; result: undefined };
  pushToViewfinder: { request: PublicCalls['push']['request']; result: ViewfinderState };
  startCalibration: { request: undefined; result: undefined };
  addSample: { request: SampleLabel & { picture: SentPicture }; result: undefined };
  finishCalibration: { request: Profile['method']; result: CameraProfile };
  startRecorder: { request: RecorderStart; result: undefined };
  /** Frees what the lane has open, if it came to be. */
  close: { request: undefined; result: undefined };
}

export interface Message<Name extends keyof Calls> extends Ticket {
  name: Name;
  request: Calls[Name]['request'];
  /** All that the request holds. They are released afterwards, whether or not the work came to them. */
  pictures: SentPicture[];
}

export interface Service {
  /** Comes before any call. */
  locate(assets: AssetUrls): void;
  reserve(ticket: Ticket): void;
  call<Name extends keyof Calls>(message: Message<Name>): Promise<Outcome<Calls[Name]['result']>>;
  cancel(id: number): void;
}
