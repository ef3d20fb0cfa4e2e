import type { Job } from "./models.js";

const LONGEST_FOREIGN_MESSAGE = 500;

/** The base of the others. */
export class CollocantError extends Error {
  override name = "CollocantError";
}

/** The connection could not be made, or broke, or the service does not allow this page's origin. */
export class UnreachableError extends CollocantError {
  override name = "UnreachableError";
}

/** The service may still finish what it was asked to do. */
export class TimedOutError extends CollocantError {
  override name = "TimedOutError";
}

/** A job failed or was cancelled. */
export class JobError extends CollocantError {
  override name = "JobError";

  constructor(readonly job: Job) {
    super(job.error ?? `The job was ${job.state}.`);
  }
}

/** The service, or a proxy before it, refused the call. */
export class ServiceError extends CollocantError {
  override name = "ServiceError";
  readonly status: number;
  /** A lasting name for the cause, such as `no_corpus`. */
  readonly reason: string | undefined;
  /** The names and numbers that the message holds. */
  readonly details: Record<string, unknown>;
  /** What is wrong with each parameter. */
  readonly errors: Record<string, unknown>;
  /** Seconds to wait before trying again, if the service says. */
  readonly retryAfter: number | undefined;
  readonly requestId: string | undefined;

  constructor(reply: Response, text: string) {
    const body = errorBody(text);
    super(body.message ?? (text.trim().slice(0, LONGEST_FOREIGN_MESSAGE) || `${reply.status} ${reply.statusText}`));
    const wait = reply.headers.get("Retry-After") ?? "";
    this.status = reply.status;
    this.reason = body.reason;
    this.details = body.details ?? {};
    this.errors = body.errors ?? {};
    this.retryAfter = /^\d+$/.test(wait) ? Number(wait) : undefined;
    this.requestId = reply.headers.get("X-Request-ID") ?? undefined;
  }
}

function errorBody(text: string): Partial<Pick<ServiceError, "message" | "reason" | "details" | "errors">> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {}; // a proxy's errors, and those of /v2, are not JSON
  }
}
