import { expect, test } from "../support/app.js";

test.use({ viewport: { width: 390, height: 844 } });

test("three taps lead to cards, and what is ticked off on them reaches the other pages", async ({
  app,
  page,
}) => {
  const card = (kind) =>
    page.locator(".step-card", { has: page.getByText(kind, { exact: true }) }).first();
  await app.open("tpt2/today");
  for (const answer of ["Desert", "Hard", "Wave 50"]) await app.button(answer).click();
  await expect(card("Farm")).toBeInViewport();
  await expect(card("Farm")).toContainText("at an example pace");
  const first = await card("Farm").getByRole("heading").innerText();
  await app.button("Tick off", card("Farm")).click();
  const dropped = await page.getByRole("dialog").locator(".checkbox").first().innerText();
  await app.button("Tick them all").click();
  await expect(card("Farm").getByRole("heading")).not.toHaveText(first);

  await app
    .button("Enter", page.locator(".step-card", { hasText: "Which tier are your modules?" }))
    .click();
  await app.field("Your highest module tier").fill("1");
  await app.button("Close").click();
  await expect(card("Max")).toContainText(/resources at tier 1/);
  await app.button("Tick off", card("Max")).click();
  await app.button("Tick them all").click();
  await page.reload();
  await expect(card("Farm")).toBeVisible();
  await expect(card("Max")).toHaveCount(0);

  await app.open(`tpt2/modules?search=${dropped}`);
  await expect(page.getByRole("checkbox", { name: `Own ${dropped}`, exact: true })).toBeChecked();
  await app.open("tpt2/progress");
  await expect(app.answer).toContainText("You can farm 2 regions");
});
