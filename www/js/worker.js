// Starts the Web Worker, whose loop is in Rust.

import init, { serve_jobs } from "../wakka-lab.js";

init().then(serve_jobs, reportError);
