import { socketAddress } from "./client";
import { type ApiError, localError, serverError } from "./error";

export type Interruption = "reconnecting" | "busy";

interface Subscription<Message> {
  /** What to send on each new connection. */
  request(): object;
  /** Gets every message but pongs and errors. */
  onMessage(message: Message): void;
  /** The connection is lost, and will be made again. */
  onInterrupted(why: Interruption): void;
  /** Which refusals, besides overload, are worth another attempt. */
  passing?(error: ApiError): boolean;
  /** The request is refused for good. */
  onRefused(error: ApiError): void;
}

const firstRetryMs = 250;
const longestRetryMs = 5000;
/** After this much silence the server is pinged; after as much again the connection is taken for dead. */
const silenceMs = 8000;

/** The wait before another attempt. Its jitter keeps a whole class from coming back at the same instant. */
export function backoffMs(failures: number): number {
  return Math.min(firstRetryMs * 2 ** failures, longestRetryMs) * (1 + Math.random() / 2);
}

/** Keeps one request running over the socket, through drops and overload. Returns a function that stops it. */
export function subscribe<Message>(subscription: Subscription<Message>): () => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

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

  function retry(why: Interruption): void {
    stop();
    schedule(connect, backoffMs(failures++));
    subscription.onInterrupted(why);
  }

  function checkLine(): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping" }));
    schedule(() => retry("reconnecting"), silenceMs);
  }

  function fail(error: ApiError): void {
    if (error.overloaded || subscription.passing?.(error)) {
      retry("busy");
    } else {
      stop();
      subscription.onRefused(error);
    }
  }

  function receive(message: Message & { type: string }): void {
    schedule(checkLine, silenceMs);
    if (message.type === "error") {
      fail(serverError(message) ?? localError("unexpected"));
    } else if (message.type !== "pong") {
      failures = 0;
      subscription.onMessage(message);
    }
  }

  function connect(): void {
    socket = new WebSocket(socketAddress("ws"));
    socket.onopen = () => socket?.send(JSON.stringify(subscription.request()));
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = () => retry("reconnecting");
    schedule(checkLine, silenceMs);
  }

  connect();
  return stop;
}
