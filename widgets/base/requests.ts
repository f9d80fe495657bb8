/** One element's calls to a view. The newest request wins, and they never pile up. */

import type { Picture } from "../generated/views";
import { python } from "../runtime/python";
import { complete, held } from "./held-pictures";

export interface Frame<Result> {
  result?: Result;
  progress?: number;
  sketch?: [number, string] | null;
}

export interface Request<Result> {
  params: Record<string, string>;
  onFrame: (frame: Frame<Result>) => void;
  onEnd: (error?: Error) => void;
}

export class Requests<Result> {
  private current?: AbortController;
  private isUnanswered = false;
  private waiting?: Request<Result>;

  constructor(private readonly view: string) {}

  /**
   * Replaces the request before it. While Python has yet to answer that one, this one waits, so a
   * dragged slider sends no more requests than Python can take.
   */
  send(request: Request<Result>): void {
    this.waiting = request;
    if (!this.isUnanswered || python.status.phase !== "ready" || python.dataProgress) this.next();
  }

  cancel(): void {
    this.current?.abort();
    this.waiting = undefined;
    this.isUnanswered = false;
  }

  private next(): void {
    const request = this.waiting;
    if (!request) return;
    this.cancel();
    const { signal } = (this.current = new AbortController());
    this.isUnanswered = true;

    const offered = held;
    const onFrame = (frame: unknown) => {
      const { result, keys } = frame as { result: { pictures: Picture[] }; keys?: string[] };
      if (keys) complete(result.pictures, keys, offered);
      this.isUnanswered = false;
      request.onFrame(frame as Frame<Result>);
      this.next();
    };
    const onEnd = (error?: Error) => {
      if (signal.aborted) return;
      this.isUnanswered = false;
      if (this.waiting) this.next();
      else request.onEnd(error);
    };
    const params = { ...request.params, "held pictures": [...offered.keys()].join(" ") };
    python.call(this.view, params, onFrame, signal).then(() => onEnd(), onEnd);
  }
}
