// Starts the page.

import { createApp } from "./app.js";
import { startEngine } from "./platform.js";

startEngine()
  .then(() => createApp(document.documentElement))
  .catch((error) => {
    dispatchEvent(new Event("startfailed"));
    throw error;
  });
