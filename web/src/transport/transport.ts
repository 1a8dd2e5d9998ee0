// What a page needs of whatever referees it. Only socket.ts knows that this is a server.
import { useCallback, useEffect, useRef, useState } from "preact/hooks";

export interface Request {
  type: string;
  [key: string]: unknown;
}

/** Fails with an Error whose message is fit to show. */
export type Ask = <Answer>(request: Request) => Promise<Answer>;

export interface Status {
  online: boolean;
  /** Why it was turned away, if it was. */
  refusal: string;
  retries: boolean;
}

export interface Listener<State> {
  /** `fresh` is true for the first state after each connection. Parts that did not change are shared. */
  onState(state: State, fresh: boolean): void;
  onStatus(status: Status): void;
}

export type Transport<State> = (listener: Listener<State>) => { ask: Ask; close(): void };

/** `onState` hears of every state, also those that come too fast to be drawn. */
export function useTransport<State>(transport: Transport<State>, onState?: Listener<State>["onState"]) {
  const [state, setState] = useState<State | null>(null);
  const [status, onStatus] = useState<Status>({ online: false, refusal: "", retries: true });
  const open = useRef<Ask>(() => Promise.reject(new Error()));
  const ask: Ask = useCallback((request) => open.current(request), []);
  useEffect(() => {
    const line = transport({
      onStatus,
      onState(next, fresh) {
        onState?.(next, fresh);
        setState(next);
      },
    });
    open.current = line.ask;
    return line.close;
  }, [transport, onState]);
  return { state, status, ask };
}
