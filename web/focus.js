// A button that removes itself would drop the focus to the top of the page, so its section takes it.
addEventListener(
  "click",
  ({ target }) => {
    if (!(target instanceof Element) || !target.closest("main button")) return;
    const around = [target.closest("section"), target.closest("main")];
    requestAnimationFrame(() => {
      const stays = around.find((element) => element?.isConnected);
      if (!stays || target.isConnected || document.activeElement !== document.body) return;
      stays.tabIndex = -1;
      stays.focus({ preventScroll: true });
    });
  },
  true,
);
