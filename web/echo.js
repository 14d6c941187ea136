// On a phone the answer is far above its fields, so it is repeated at the top while one is typed in.
const echo = Object.assign(document.createElement("div"), {
  className: "echo",
  ariaHidden: "true",
});

function update() {
  const answer = document.querySelector("main .result :is(.answer, .refusal)");
  const isTyping = document.activeElement?.matches(".inputs input[type=text]");
  if (!answer || !isTyping || answer.getBoundingClientRect().bottom > 0) return echo.remove();
  echo.textContent = answer.textContent;
  document.body.append(echo);
}

const changes = new MutationObserver(() => requestAnimationFrame(update));
addEventListener("focusin", () => {
  const result = document.querySelector("main .result");
  if (result) changes.observe(result, { subtree: true, childList: true, characterData: true });
  update();
});
addEventListener("focusout", () => {
  changes.disconnect();
  echo.remove();
});
addEventListener("scroll", update, { passive: true });
