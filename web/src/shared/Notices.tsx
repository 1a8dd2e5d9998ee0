import { TriangleAlert, WifiOff } from "lucide-preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { Ask, Request, Status } from "../transport/transport";
import { say } from "./say";

const TOAST_TIME = 6000;

/** A remark that goes away by itself, and the way to make one. */
export function useToast() {
  const [toast, setToast] = useState<{ text: string } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setToast(null), TOAST_TIME);
    return () => toast && clearTimeout(timer);
  }, [toast]);
  const tell = useCallback((text: string) => setToast(text ? { text } : null), []);
  return [toast?.text ?? "", tell] as const;
}

export function Notices({ status, trouble, toast }: { status: Status; trouble?: string; toast?: string }) {
  return (
    <div class="notices" role="alert">
      {!status.online && (
        <p class="trouble" data-offline>
          <WifiOff /> {status.refusal} {status.retries && say("Connecting…")}
        </p>
      )}
      {status.online && trouble && (
        <p class="trouble" data-trouble>
          <TriangleAlert /> {trouble}
        </p>
      )}
      {toast && <p class="toast">{toast}</p>}
    </div>
  );
}

/** Asks again whenever the request or `version` changes, and keeps the last answer meanwhile. */
export function useAnswer<Answer>(ask: Ask, request: Request | null, version?: unknown) {
  const key = JSON.stringify(request);
  const [got, setGot] = useState<{ key?: string; answer?: Answer; refusal?: string }>({});
  useEffect(() => {
    let wanted = true;
    if (key !== "null") {
      ask<Answer>(JSON.parse(key)).then(
        (answer) => wanted && setGot({ key, answer }),
        (error: Error) => wanted && setGot({ key, refusal: error.message }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [ask, key, version]);
  return { ...got, pending: got.key !== key };
}
