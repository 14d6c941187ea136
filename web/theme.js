// Applies the chosen theme before the first paint. The app takes over once it has loaded.
try {
  const settings = JSON.parse(localStorage.getItem("towerwright:settings") ?? "null");
  document.documentElement.dataset.theme = settings?.data?.theme ?? "system";
} catch {
  // Blocked or damaged storage is the app's to report.
}
