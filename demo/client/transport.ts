/** The part of Colyseus's SDK that the client uses. The host passes in its platform's build. */

export interface ColyseusRoom {
  send(type: string, payload: string): void;
  onMessage(type: '*', listener: (type: string | number, payload: string) => void): unknown;
  onLeave(listener: (code: number) => void): unknown;
  leave(consented: boolean): unknown;
}

export interface ColyseusClient {
  http: {
    post(
      path: string,
      options: { body: object; headers: Record<string, string>; timeout: number },
    ): Promise<{ data: unknown }>;
  };
  consumeSeatReservation(reservation: object): Promise<ColyseusRoom>;
}

/** Longer than this without an answer, and the server counts as out of reach. */
export const PATIENCE_MS = 15000;

/** What `work` gives, or null if it fails or takes too long. */
export function orNull<T>(work: Promise<T>): Promise<T | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), PATIENCE_MS);
    const finish = (result: T | null) => {
      clearTimeout(timer);
      resolve(result);
    };
    work.then(finish, () => finish(null));
  });
}
