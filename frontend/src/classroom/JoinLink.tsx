import { defineMessages, useMessages } from "../lib/i18n";

const messages = defineMessages(
  { question: "Do you have a code from your teacher?", join: "Join your class" },
  { question: "Masz kod od nauczyciela?", join: "Dołącz do lekcji" },
);

export function JoinLink() {
  const t = useMessages(messages);
  return (
    <p class="muted">
      {t.question} <a href="/join">{t.join}</a>
    </p>
  );
}
