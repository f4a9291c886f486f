import { socketAddress } from "./client";
import { type ApiError, localError, serverError } from "./error";
import type { ExplainRequest, Grade, Step, Verdict } from "./types";

/** A walkthrough as far as it has arrived. */
export interface Walkthrough {
  /** "reconnecting" and "busy" mend themselves; "failed" comes with an error. */
  state: "loading" | "reconnecting" | "busy" | "done" | "failed";
  verdict?: Verdict;
  steps: readonly Step[];
  grade?: Grade;
  error?: ApiError;
}

type Message =
  | ({ type: "verdict" } & Verdict)
  | { type: "step"; index: number; step: Step }
  | { type: "done"; grade?: Grade }
  | { type: "error" | "pong" };

const firstRetryMs = 250;
const longestRetryMs = 5000;
/** After this much silence the server is pinged; after as much again the connection is taken for dead. */
const silenceMs = 8000;

/** Streams a walkthrough, resuming from its last step after a drop. Returns a function that stops it. */
export function streamWalkthrough(
  request: ExplainRequest,
  report: (walkthrough: Walkthrough) => void,
): () => void {
  let walkthrough: Walkthrough = { state: "loading", steps: [] };
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function update(change: Partial<Walkthrough>): void {
    walkthrough = { ...walkthrough, ...change };
    report(walkthrough);
  }

  function schedule(action: () => void, ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function stop(): void {
    clearTimeout(timer);
    if (!socket) return;
    const old = socket;
    socket = undefined;
    old.onmessage = old.onclose = null;
    // Closing during the handshake would log an error, so it is let finish.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function retry(state: "reconnecting" | "busy"): void {
    stop();
    update({ state });
    // The jitter keeps a whole class from coming back at the same instant.
    schedule(connect, Math.min(firstRetryMs * 2 ** failures++, longestRetryMs) * (1 + Math.random() / 2));
  }

  function finish(change: Partial<Walkthrough>): void {
    stop();
    update(change);
  }

  function checkLine(): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping" }));
    schedule(() => retry("reconnecting"), silenceMs);
  }

  function receive(message: Message): void {
    schedule(checkLine, silenceMs);
    if (message.type === "verdict") {
      update({ state: "loading", verdict: message });
    } else if (message.type === "step" && message.index === walkthrough.steps.length) {
      failures = 0;
      update({ state: "loading", steps: [...walkthrough.steps, message.step] });
    } else if (message.type === "done") {
      finish({ state: "done", grade: message.grade });
    } else if (message.type === "error") {
      const error = serverError(message) ?? localError("unexpected");
      if (error.overloaded) retry("busy");
      else finish({ state: "failed", error });
    }
  }

  function connect(): void {
    socket = new WebSocket(socketAddress("ws"));
    const from = walkthrough.steps.length;
    socket.onopen = () =>
      socket?.send(JSON.stringify({ ...request, type: "explain", id: "walkthrough", from }));
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = () => retry("reconnecting");
    schedule(checkLine, silenceMs);
  }

  connect();
  return stop;
}
