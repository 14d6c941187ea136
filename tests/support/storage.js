/** Runs in the page. Another site on the origin takes all the room, as the browser counts it. */
export const fillStorage = () => {
  for (let size = 1 << 22, at = 0; size >= 1; at++) {
    try {
      localStorage.setItem(`other-site-${at}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
  // What is left is too little for another key, but not for a longer value.
  try {
    for (;;) localStorage.setItem("other-site-0", `${localStorage.getItem("other-site-0")}x`);
  } catch {
    // It is full.
  }
};
