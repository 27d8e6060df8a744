import { RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { StoreUnavailable } from '../store/store.ts';

/** Uses up one point. Past the limit, says by how far and until when. */
export function overLimit(
  limiter: RateLimiterAbstract,
  key: string,
): Promise<RateLimiterRes | undefined> {
  return limiter.consume(key).then(
    () => undefined,
    (reason: unknown) => {
      if (reason instanceof RateLimiterRes) return reason;
      throw new StoreUnavailable(reason);
    },
  );
}
