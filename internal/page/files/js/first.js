// This runs before the page is drawn, in any browser however old, so it keeps to ES5.
(function () {
  var root = document.documentElement;
  var siteFolder = root.getAttribute("data-site");
  var theme = null;
  try {
    theme = JSON.parse(localStorage.getItem(siteFolder ? "tabuleiro:theme" : "theme") || "null");
  } catch (_) {
    // Storage may be switched off.
  }
  var prefersDark = "matchMedia" in window && matchMedia("(prefers-color-scheme: dark)").matches;
  root.setAttribute("data-theme", theme || (prefersDark ? "dark" : "light"));
  var supported = "replaceChildren" in root && "CSS" in window && CSS.supports("inset", "0");
  if (!supported) root.setAttribute("data-unsupported", "");
  if (location.protocol === "file:") return root.setAttribute("data-on-disk", "");

  // A file of the page's that failed is not asked for again, so all start over once the server is back.
  function reloadOnceReached() {
    var probe = new XMLHttpRequest();
    probe.open("GET", "index.html?" + Date.now());
    probe.timeout = 5000;
    probe.onloadend = function () {
      if (probe.status === 200) location.reload();
      else setTimeout(reloadOnceReached, 2000);
    };
    probe.send();
  }
  var retrying = false;
  window.addEventListener(
    "error",
    function (event) {
      var fileFailed = event.target instanceof HTMLScriptElement || event.target instanceof HTMLLinkElement;
      if (!supported || !fileFailed || retrying) return;
      retrying = true;
      root.setAttribute("data-unreachable", "");
      setTimeout(reloadOnceReached, 2000);
    },
    true,
  );
})();
