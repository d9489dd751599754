// Says so plainly when the page cannot start or the engine stops. This is no module, so that it
// runs even where modules do not.
{
  /**
   * @param {string} title
   * @param {string} text
   */
  const show = (title, text) => {
    const alerts = document.getElementById("alerts");
    const heading = Object.assign(document.createElement("strong"), { textContent: title });
    const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
    reload.onclick = () => location.reload();
    alerts?.replaceChildren(heading, text, reload);
    document.getElementById("card")?.toggleAttribute("hidden", true);
    document.documentElement.dataset.fault = "true";
  };

  const KEPT = "Your scores and your workshop draft are kept.";

  /** @param {unknown} cause */
  const report = (cause) => {
    const { started, fault } = document.documentElement.dataset;
    if (fault) return;
    if (!started) {
      const advice = location.protocol.startsWith("file")
        ? "This page needs a web server. To play from disk, open wakka.html: scripts/single-file builds it."
        : "Check the connection, and that this browser is recent and allows WebAssembly.";
      show("Wakka could not start.", `${advice} ${KEPT}`);
    } else if (cause instanceof WebAssembly.RuntimeError) {
      show("Wakka has stopped because of a fault of its own.", KEPT);
    }
  };

  addEventListener("unhandledrejection", (event) => report(event.reason));
  // Caught on the way down, because a script that fails to load does not bubble.
  addEventListener(
    "error",
    (event) => {
      if (event.error || event.target instanceof HTMLScriptElement) report(event.error);
    },
    true,
  );
}
