// A transport over a WebSocket, which comes back by itself when it is dropped.
import { say } from "../shared/say";
import { type Change, patched } from "./patch";
import type { Request, Transport } from "./transport";

type Message =
  | { type: "state"; changes: Change[] }
  | { type: "reply"; id: number; answer?: unknown; refusal?: string }
  | { type: "alive" }
  | { type: "refused"; reason: string; retry: boolean };

const FIRST_WAIT = 250;
const LONGEST_WAIT = 2000;
/** A connection can die unannounced, as when a phone changes networks. The server is never silent so long. */
const QUIET = 40_000;

/** `page` is the address of a page, which may be relative to this one. */
export function socketTo<State>(page: string, language: string = navigator.language): Transport<State> {
  const url = new URL(page, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.pathname += "/socket";
  url.search = new URLSearchParams({ language }).toString();
  url.hash = "";

  return ({ onState, onStatus }) => {
    const waiting = new Map<number, { resolve(answer: never): void; reject(error: Error): void }>();
    let socket: WebSocket;
    let [count, wait, timer, heard] = [0, FIRST_WAIT, 0, 0];
    let status = { online: false, refusal: "", retries: true };

    function connect() {
      let state: State | null = null;
      socket = new WebSocket(url);
      heard = Date.now();
      socket.onclose = drop;
      socket.onmessage = (event) => {
        const message: Message = JSON.parse(event.data);
        heard = Date.now();
        if (message.type === "state") {
          const fresh = !state;
          state = patched(state, message.changes);
          onState(state, fresh);
          if (fresh) {
            [wait, status] = [FIRST_WAIT, { online: true, refusal: "", retries: true }];
            onStatus(status);
          }
        } else if (message.type === "refused") {
          status = { online: false, refusal: message.reason, retries: message.retry };
        } else if (message.type === "reply") {
          const asker = waiting.get(message.id);
          waiting.delete(message.id);
          if (message.refusal) asker?.reject(new Error(message.refusal));
          else asker?.resolve(message.answer as never);
        }
      };
    }

    function hangUp() {
      clearTimeout(timer);
      socket.onclose = socket.onmessage = null;
      socket.close();
      for (const asker of waiting.values()) asker.reject(new Error(say("The connection was lost.")));
      waiting.clear();
    }

    function drop() {
      hangUp();
      status = { ...status, online: false };
      onStatus(status);
      if (status.retries) timer = setTimeout(connect, wait);
      wait = Math.min(wait * 2, LONGEST_WAIT);
    }

    function ask<Answer>(request: Request) {
      return new Promise<Answer>((resolve, reject) => {
        if (!status.online) return reject(new Error(say("The connection was lost.")));
        waiting.set(++count, { resolve, reject });
        socket.send(JSON.stringify({ ...request, id: count }));
      });
    }

    connect();
    const watchdog = setInterval(() => {
      if (socket.readyState <= WebSocket.OPEN && Date.now() - heard > QUIET) drop();
    }, QUIET / 4);
    return {
      ask,
      close() {
        clearInterval(watchdog);
        hangUp();
      },
    };
  };
}
