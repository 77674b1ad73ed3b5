/** Runs asynchronous tasks one after another. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(task);
    this.last = result.catch(() => undefined);
    return result;
  }
}

/** A queue for each key, dropped once it is empty. */
export class Queues {
  private queues = new Map<string, { queue: Queue; length: number }>();

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const entry = this.queues.get(key) ?? { queue: new Queue(), length: 0 };
    this.queues.set(key, entry);
    entry.length++;
    try {
      return await entry.queue.run(task);
    } finally {
      if (--entry.length === 0) this.queues.delete(key);
    }
  }
}
