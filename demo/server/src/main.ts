import { createServer } from 'node:http';
import { matchMaker, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { load } from 'paili';
import { addressOf, MAX_MESSAGE_BYTES, readConfig } from './config';
import { createApp } from './http';
import { createLimits } from './limits';
import { ROOM_TYPE, TableRoom } from './room/table-room';
import { connectRedis, patientOptions, RedisStore } from './store/redis';
import { SqliteStore } from './store/sqlite';

/** Without Colyseus's open /matchmake routes: every way in goes through the calls and their limits. */
class RoomServer extends Server {
  protected override attachMatchMakingRoutes(): void {}
}

async function main(): Promise<void> {
  const config = readConfig(process.env);
  const redis = config.REDIS_URL ? await connectRedis(config.REDIS_URL) : null;
  const store = redis ? await RedisStore.open(redis) : new SqliteStore(config.PAILI_DB);
  const services = { paili: await load(), store, config };

  const server = new RoomServer({
    transport: new WebSocketTransport({
      server: createServer(createApp(services, createLimits(config, redis))),
      maxPayload: MAX_MESSAGE_BYTES,
      pingInterval: 5_000,
      pingMaxRetries: 3,
    }),
    presence: redis ? new RedisPresence(patientOptions(redis)) : undefined,
    driver: redis ? new RedisDriver(patientOptions(redis)) : undefined,
    publicAddress: config.PAILI_PUBLIC_ADDRESS,
    // A room runs where it was asked for: that process is known to be alive.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    greet: false,
  });
  server.define(ROOM_TYPE, TableRoom, { services }).filterBy(['queue']);
  server.onShutdown(() => store.close());
  await server.listen(config.PORT, config.HOST);
  console.log(`Listening on http://${addressOf(config)}/`);
}

main().catch((error: Error) => {
  console.error(`The server cannot start. ${error.message}`);
  process.exit(1);
});
