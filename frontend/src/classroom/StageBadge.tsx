import { useMessages } from "../lib/i18n";
import { messages } from "./messages";
import type { Stage } from "./scene";

const tones: Record<Stage, string> = {
  question: "warn",
  evidence: "info",
  answer: "good",
  right: "good",
  wrong: "bad",
  unproved: "warn",
  solved: "good",
};

export function StageBadge({ stage }: { stage: Stage }) {
  return <span class={`badge class-stage tone-${tones[stage]}`}>{useMessages(messages).stages[stage]}</span>;
}
