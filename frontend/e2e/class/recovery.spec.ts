import { expect, expectAccessible } from "../helpers";
import { withOwnServer } from "../server";
import { answer, button, join, nine, openClass, stage, test } from "./room";

test("a class goes on after the server is killed in mid-question", async ({
  page: teacher,
  newPhone,
}, info) => {
  await withOwnServer(info, async (server) => {
    const baseURL = server.url;
    const code = await openClass(teacher, baseURL + nine);
    const early = await join(await newPhone({ baseURL }), code);
    const unlucky = await join(await newPhone({ baseURL }), code);
    await teacher.keyboard.press("q");
    await answer(early, { cell: "r3c2" });
    await expect(early.getByText("Answer sent")).toBeVisible();

    await server.kill();
    await answer(unlucky, { cell: "r1c1" });
    await expect(unlucky.getByText("Sending your answer…")).toBeVisible();
    for (const page of [teacher, unlucky]) await expect(page.getByText("No connection.")).toBeVisible();

    await server.start();
    await expect(teacher.getByText("Answered: 2 of 2")).toBeVisible();
    await teacher.keyboard.press("PageDown");
    await expect(early.getByText("That’s right")).toBeVisible();
    await expect(unlucky.getByText("Not this time.")).toBeVisible();
  });
});

test("moves made without a connection reach the class in order", async ({ page: teacher, newPhone }) => {
  const student = await join(await newPhone(), await openClass(teacher, nine));
  await teacher.route("**/moves?*", (route) => route.abort());
  for (const key of ["PageDown", "PageDown", "]", "q"]) await teacher.keyboard.press(key);
  await expect(teacher.getByText("No connection.")).toBeVisible();
  await teacher.unrouteAll();
  await expect(button(student, "Send")).toBeVisible();
  await expect(student.locator(".beats")).toHaveText(await teacher.locator(".present-caption").innerText());
});

test("leaving the question withdraws it before any evidence is sent", async ({ page: teacher, newPhone }) => {
  const student = await join(await newPhone(), await openClass(teacher, nine));
  await teacher.keyboard.press("q");
  await expect(button(student, "Send")).toBeVisible();
  await teacher.goto(`${teacher.url()}&beat=2`);
  await expect(stage(student)).toHaveText("Evidence");
  await expect(button(student, "Send")).toBeHidden();
});

test("a wrong code is kept for correcting, and a busy server is waited for", async ({
  page: teacher,
  newPhone,
}) => {
  const code = await openClass(teacher, nine);
  const student = await newPhone();
  await student.goto("/join/222222");
  await expect(student.getByRole("alert")).toContainText("No class has this code");
  await expect(student.getByRole("textbox")).toHaveValue("222222");
  await expectAccessible(student);
  await student.getByRole("textbox").fill("22");
  await button(student, "Join").click();
  await expect(student.getByRole("alert")).toHaveText("A code has 6 characters.");

  await student.route("**/students?*", (route) =>
    route.fulfill({ status: 503, headers: { "Retry-After": "9" } }),
  );
  await student.getByRole("textbox").fill(code);
  await button(student, "Join").click();
  await expect(student.getByText("The tutor is busy.")).toBeVisible();
  await student.unrouteAll();
  await expect(student.getByRole("grid")).toBeVisible();
});
