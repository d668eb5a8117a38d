// Starts the script that the page links to, or says why it cannot. It is in the JavaScript of 2009,
// since its sentences are for browsers that can read none of the rest.

(function () {
  var TOO_OLD =
    "This browser is too old for wordstats. Update it, or use another device. " +
    "An iPad or iPhone needs iOS 15 or newer.";
  var NOT_LOADED = "This page did not load. Check the Wi-Fi, and try again.";

  /** @param {string} sentence */
  function say(sentence) {
    var card = document.getElementById("cannot-start");
    if (!card) return; // The page has started.
    card.getElementsByTagName("p")[0].textContent = sentence;
    card.getElementsByTagName("button")[0].onclick = function () {
      location.reload();
    };
    card.removeAttribute("hidden");
  }

  /** Safari gained both of these in 15, and other browsers at about that time. */
  function isNewEnough() {
    if (!window.CSS || !CSS.supports || !CSS.supports("aspect-ratio", "1")) return false;
    var isHeard = false;
    var stopped = new AbortController();
    var target = document.createElement("p");
    stopped.abort();
    target.addEventListener(
      "click",
      function () {
        isHeard = true;
      },
      { signal: stopped.signal }
    );
    target.click();
    return !isHeard;
  }

  if (!isNewEnough()) return say(TOO_OLD);
  window.addEventListener("error", function (event) {
    say(event.error instanceof SyntaxError ? TOO_OLD : NOT_LOADED);
  });
  var script = document.createElement("script");
  script.type = "module";
  script.src = /** @type {HTMLLinkElement} */ (document.getElementById("script")).href;
  script.onerror = function () {
    say(NOT_LOADED);
  };
  document.head.appendChild(script);
})();
