/** What one address may ask for in a minute. With Redis, all processes count together. */
import type { Redis } from 'ioredis';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from './config';

/** Counts one use, and says whether it was within the limit. */
export type Limit = (address: string) => Promise<boolean>;

export type Limits = Record<'calls' | 'codes' | 'rooms', Limit>;

/** One IPv6 subscriber holds a whole /64. */
function subscriberOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

function createLimit(name: string, points: number, redis: Redis | null): Limit {
  const options = { keyPrefix: `paili:limit:${name}`, points, duration: 60 };
  const limiter = redis
    ? new RateLimiterRedis({ ...options, storeClient: redis })
    : new RateLimiterMemory(options);
  return async (address) => {
    try {
      await limiter.consume(subscriberOf(address));
      return true;
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes) return false;
      throw refusal;
    }
  };
}

export function createLimits(config: Config, redis: Redis | null): Limits {
  return {
    calls: createLimit('calls', config.PAILI_CALLS_PER_MINUTE, redis),
    codes: createLimit('codes', config.PAILI_CODES_PER_MINUTE, redis),
    rooms: createLimit('rooms', config.PAILI_ROOMS_PER_MINUTE, redis),
  };
}
