// Says so plainly when the page cannot start or the engine stops. This is no module, so that it
// runs even where modules do not.
{
  const { dataset } = document.documentElement;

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
    dataset.fault = "true";
  };

  const KEPT = "Your scores and your mazes are kept.";

  const reportFailedStart = () => {
    const advice = location.protocol.startsWith("file")
      ? "This page needs a web server. To play from disk, open wakka.html: scripts/single-file builds it."
      : "Check the connection, and that this browser is recent and allows WebAssembly.";
    show("Wakka could not start.", `${advice} ${KEPT}`);
  };

  /** @param {unknown} cause */
  const reportPanic = (cause) => {
    if (dataset.fault || !(cause instanceof WebAssembly.RuntimeError)) return;
    show("Wakka has stopped because of a fault of its own.", KEPT);
  };

  /**
   * Hosts and extensions add scripts of their own, whose failures are not ours.
   * @param {ErrorEvent} event
   */
  const isOurScript = ({ target, error, filename }) =>
    target instanceof HTMLScriptElement
      ? target.id === "main"
      : error instanceof SyntaxError && filename.startsWith(new URL("js/", document.baseURI).href);

  addEventListener("startfailed", reportFailedStart);
  addEventListener("unhandledrejection", (event) => reportPanic(event.reason));
  // Caught on the way down, because a script that fails to load does not bubble.
  addEventListener(
    "error",
    (event) => (isOurScript(event) ? reportFailedStart() : reportPanic(event.error)),
    true,
  );
}
