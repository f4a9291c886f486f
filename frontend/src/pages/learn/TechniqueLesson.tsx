import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { ChainKey } from "../../explain/ChainKey";
import { MethodBadge } from "../../explain/StepExplanation";
import { useMessages } from "../../lib/i18n";
import { replaceAddress } from "../../lib/router";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { type Course, type Lesson, type LessonHeading, lessonApi, useSteadyReply } from "./api";
import { type LessonPart, lessonAddress, parts } from "./course";
import { DotKey } from "./DotKey";
import { Examples, sceneOf } from "./Examples";
import { Finished } from "./Finished";
import { Arriving, type Frame, LessonLayout, Onward } from "./LessonLayout";
import { messages } from "./messages";
import { Practice } from "./Practice";
import { recordPractice } from "./progress";

const partIcons: Record<LessonPart, IconName> = { idea: "book", example: "play", practice: "pencil" };

interface Props {
  course: Course;
  heading: LessonHeading;
  firstPart?: LessonPart;
}

export function TechniqueLesson({ course, heading, firstPart = "idea" }: Props) {
  const pending = useSteadyReply(lessonApi.lesson, { technique: heading.id });
  const [part, setPart] = useState(firstPart);
  const [outcome, setOutcome] = useState<{ flawless: boolean }>();
  const [tally, setTally] = useState({ round: 0, flawless: true });
  const lesson = pending.reply;
  if (!lesson) return <Arriving title={heading.name} pending={pending} />;

  function open(next: LessonPart) {
    setPart(next);
    setOutcome(undefined);
    replaceAddress(lessonAddress(heading.id, next));
  }

  if (outcome) {
    const again = () => open("practice");
    return <Finished {...{ course, heading, ...outcome }} puzzle={lesson.practice} onAgain={again} />;
  }

  const isLast = tally.round >= lesson.rounds - 1;

  function slip() {
    setTally({ ...tally, flawless: false });
  }

  function advance() {
    if (isLast) setOutcome({ flawless: tally.flawless });
    setTally(isLast ? { round: 0, flawless: true } : { ...tally, round: tally.round + 1 });
  }

  const frame = { title: lesson.name, navigation: <PartTabs current={part} onOpen={open} /> };
  switch (part) {
    case "idea":
      return <Idea {...{ frame, lesson }} onDone={() => open("example")} />;
    case "example":
      return <Examples {...{ frame, lesson }} onDone={() => open("practice")} />;
    case "practice":
      return (
        <Practice
          key={tally.round}
          {...{ frame, lesson }}
          round={tally.round}
          onSlip={slip}
          onSolved={() => isLast && recordPractice(lesson.id, tally.flawless)}
          onDone={advance}
        />
      );
  }
}

function PartTabs({ current, onOpen }: { current: LessonPart; onOpen(part: LessonPart): void }) {
  const t = useMessages(messages);
  return (
    <nav class="learn-parts" aria-label={t.partsOfLesson}>
      {parts.map((part) => (
        <Button
          key={part}
          variant="quiet"
          icon={partIcons[part]}
          label={t.parts[part]}
          aria-current={part === current && "step"}
          onClick={() => onOpen(part)}
        >
          <span>{t.parts[part]}</span>
        </Button>
      ))}
    </nav>
  );
}

/** The technique in words, beside the finished drawing of its first example. */
function Idea({ frame, lesson, onDone }: { frame: Frame; lesson: Lesson; onDone(): void }) {
  const t = useMessages(messages);
  const [example] = lesson.examples;
  const { position, candidates, step } = sceneOf(example, example.steps.length - 1);
  return (
    <LessonLayout
      frame={frame}
      board={<Board {...{ position, candidates }} beats={step?.beats} />}
      footer={<Onward label={t.seeExample} onClick={onDone} />}
    >
      <p class="learn-lead">{lesson.idea}</p>
      {step?.dots && <DotKey size={position.geometry.size} />}
      <div class="learn-tip">
        <h2>
          <Icon name="bulb" /> {t.howToSpot}
        </h2>
        <p>{lesson.tip}</p>
      </div>
      {step && <ChainKey step={step} />}
      {lesson.level !== "basic" && lesson.id !== "backtracking" && <p class="muted small">{t.glossary}</p>}
      <p class="row">
        <MethodBadge step={{ ...lesson, technique: lesson.id }} />
        {lesson.assumesUnique && <span class="muted small">{t.assumesUnique}</span>}
      </p>
    </LessonLayout>
  );
}
