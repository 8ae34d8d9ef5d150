// This runs before the page is drawn, in any browser however old, so it keeps to ES5.
(function () {
  var root = document.documentElement;
  var theme = null;
  try {
    theme = JSON.parse(localStorage.getItem("theme") || "null");
  } catch (_) {
    // Storage may be switched off.
  }
  var prefersDark = "matchMedia" in window && matchMedia("(prefers-color-scheme: dark)").matches;
  root.setAttribute("data-theme", theme || (prefersDark ? "dark" : "light"));

  // The modules mark the page when they start. A browser that cannot run them never does.
  window.addEventListener("load", function () {
    var notice = document.getElementById("unsupported");
    if (notice && !root.hasAttribute("data-started")) notice.removeAttribute("hidden");
  });
})();
