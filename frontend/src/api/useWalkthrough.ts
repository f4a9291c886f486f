import { useEffect, useState } from "preact/hooks";
import { useLanguage } from "../lib/i18n";
import { streamWalkthrough, type Walkthrough } from "./stream";
import type { ExplainRequest } from "./types";

const notStarted: Walkthrough = { state: "loading", steps: [] };

/** Hundreds of steps can arrive in a burst; they are shown in batches. */
const batchMs = 60;

/** Streams the walkthrough for a request, starting over when its content or the language changes. */
export function useWalkthrough(request: ExplainRequest | undefined): Walkthrough & { retry(): void } {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState({ key: "", walkthrough: notStarted });
  const lang = useLanguage();
  const body = request && JSON.stringify({ lang, ...request });
  const key = `${attempt} ${body}`;

  useEffect(() => {
    if (!body) return;
    let newest = notStarted;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const flush = () => {
      clearTimeout(timer);
      timer = undefined;
      setLatest({ key, walkthrough: newest });
    };
    const stop = streamWalkthrough(JSON.parse(body), (walkthrough) => {
      newest = walkthrough;
      if (walkthrough.state !== "loading" || walkthrough.steps.length === 1) flush();
      else timer ??= setTimeout(flush, batchMs);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [body, key]);

  return { ...(latest.key === key ? latest.walkthrough : notStarted), retry: () => setAttempt(attempt + 1) };
}
