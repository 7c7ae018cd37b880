// A call as the caller's half of a reader has it, before anything has been checked or sent.
import type { CallOptions, Priority } from './types.js';

declare const isSent: unique symbol;

/** A picture on its way to the worker. Only the picture opener looks inside. */
export interface SentPicture {
  readonly [isSent]: true;
}

/** Takes the picture as it is at this moment. */
export type Send = (picture: unknown) => Promise<SentPicture>;

export interface Order<Request> {
  options: CallOptions | undefined;
  /** Unless the options have another. With none, the call does not queue. */
  priority: Priority | undefined;
  /** Checks the arguments, and reduces them to data that can be sent to the worker. */
  request(send: Send): Request | Promise<Request>;
}

const ordered =
  (priority: Priority | undefined) =>
  <Request>(options: CallOptions | undefined, request: Order<Request>['request']): Order<Request> => ({
    options,
    priority,
    request,
  });

export const inTurn = ordered('normal');
/** For what a user, or a camera, is waiting on. */
export const urgently = ordered('high');
export const atOnce = ordered(undefined);
