import { defineMessages, language } from "../lib/i18n";
import { isRecord } from "../lib/storage";

const messages = defineMessages(
  {
    offline: "The tutor cannot be reached. Check your connection, then try again.",
    busy: "The tutor is busy just now. Try again in a moment.",
    "unreadable-file": "That file could not be opened. If it is a folder, choose a file inside it.",
    unexpected: "Something went wrong on the tutor’s side. Please try again.",
  },
  {
    offline: "Nie można połączyć się z serwerem. Sprawdź połączenie i spróbuj ponownie.",
    busy: "Serwer jest teraz zajęty. Spróbuj ponownie za chwilę.",
    "unreadable-file": "Nie udało się otworzyć tego pliku. Jeśli to folder, wybierz plik, który w nim jest.",
    unexpected: "Coś poszło nie tak po stronie serwera. Spróbuj ponownie.",
  },
);

/** A failed request. Its message is in the interface's language and fit to show. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** The server has no room for the request just now. */
  get overloaded(): boolean {
    return this.code === "busy" || this.code === "rate-limited";
  }

  /** The same request may work later. */
  get temporary(): boolean {
    return this.overloaded || ["offline", "unexpected", "timeout", "internal"].includes(this.code);
  }
}

/** An error that the server did not word. */
export function localError(code: keyof typeof messages.en): ApiError {
  return new ApiError(code, messages[language.get()][code]);
}

/** Reads `{"error":{"code":…,"message":…}}`. A proxy's error page gives undefined. */
export function serverError(body: unknown): ApiError | undefined {
  if (!isRecord(body) || !isRecord(body.error)) return undefined;
  return new ApiError(String(body.error.code), String(body.error.message));
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : localError("unexpected");
}
