/** Starts real server and Redis processes on loopback, for the soak and the tests. */
import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';

const HOST = '127.0.0.1';
const START_MS = 120_000;

export interface Running {
  url: string;
  /** All that it has printed. */
  output(): string;
  signal(signal: NodeJS.Signals): void;
  /** By default as `kill -9` does. Resolves with the exit code once the process is gone. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface RunningServer extends Running {
  /** Starts another process with the same port, store and settings. */
  restart(): Promise<RunningServer>;
}

const children = new Set<ChildProcess>();

export function stopAll(): void {
  for (const child of children) child.kill('SIGKILL');
}

/** From below the range that the system gives to outgoing sockets, so that it stays free. */
export async function freePort(): Promise<number> {
  for (let tries = 0; tries < 100; tries++) {
    const port = randomInt(10_000, 32_000);
    const probe = createServer().listen(port, HOST);
    if (await once(probe, 'listening').catch(() => false)) {
      await once(probe.close(), 'close');
      return port;
    }
  }
  throw new Error('No port is free.');
}

function supervise(child: ChildProcess, url: string, ready: RegExp): Promise<Running> {
  let output = '';
  children.add(child);
  const exited = new Promise<number | null>((resolve) => child.on('exit', resolve));
  void exited.then(() => children.delete(child));
  const running: Running = {
    url,
    output: () => output,
    signal: (signal) => void child.kill(signal),
    stop: (signal = 'SIGKILL') => (child.kill(signal), exited),
  };
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => child.kill('SIGKILL'), START_MS).unref();
    const read = (data: Buffer) => {
      output += data;
      if (!ready.test(output)) return;
      clearTimeout(timer);
      resolve(running);
    };
    child.stdout?.on('data', read);
    child.stderr?.on('data', read);
    child.on('error', reject);
    child.on('close', () => reject(new Error(`${child.spawnfile} did not start:\n${output}`)));
  });
}

/** It takes none of the caller's own settings, so it cannot reach a real store. */
export async function startServer(
  settings: Record<string, string | number>,
): Promise<RunningServer> {
  const PORT = settings.PORT ?? (await freePort());
  const own = Object.entries({ ...settings, PORT }).map(([name, value]) => [name, String(value)]);
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PAILI_|REDIS_URL$|HOST$)/.test(name),
  );
  const child = spawn(process.execPath, ['--require', 'tsx/cjs', 'src/main.ts'], {
    cwd: join(__dirname, '..'),
    env: Object.fromEntries([...inherited, ...own]),
  });
  const running = await supervise(child, `http://${HOST}:${PORT}`, /^Listening on/m);
  return { ...running, restart: () => startServer({ ...settings, PORT }) };
}

export async function startRedis(folder: string, port?: number): Promise<Running> {
  port ??= await freePort();
  const args = [
    '--bind',
    HOST,
    '--port',
    `${port}`,
    '--dir',
    folder,
    '--save',
    '',
    '--appendonly',
    'yes',
  ];
  return supervise(spawn('redis-server', args), `redis://${HOST}:${port}`, /Ready to accept/);
}
