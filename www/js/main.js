// Starts the page.

import { parameter } from "./address.js";
import { createApp } from "./app.js";
import { startEngine } from "./platform.js";

// The home screen must not flash up in another site's page.
if (parameter("embed") !== null) document.documentElement.className = "embedded";

startEngine()
  .then(() => createApp(document.documentElement))
  .catch((error) => {
    dispatchEvent(new Event("startfailed"));
    throw error;
  });
