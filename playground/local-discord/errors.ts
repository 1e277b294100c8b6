/** An error answer of the REST API. One with a `fault` is a mistake that the bot could have avoided. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
    readonly fault?: string,
    readonly errors?: object,
  ) {
    super(message);
  }
}

export class RateLimited extends Error {
  constructor(readonly retryAfterMs: number) {
    super('You are being rate limited.');
  }
}

/** Discord's client would not let a person do this, so the bot never hears of it. */
export class ClientRefusal extends Error {}

/** What Discord's client shows as "This interaction failed". */
export class NoAnswer extends Error {}

export function invalidBody(
  fault: string,
  errors: object = { _errors: [{ code: 'INVALID', message: fault }] },
): ApiError {
  return new ApiError(400, 50035, 'Invalid Form Body', fault, errors);
}

export function unknownMessage(fault?: string): ApiError {
  return new ApiError(404, 10008, 'Unknown Message', fault);
}
