// Tests the built site in Firefox and WebKit. Usage: node scripts/other-browsers.js [PLAYWRIGHT OPTIONS]
import { prepareOtherBrowsers, run } from "./setup.js";

prepareOtherBrowsers();
const screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"];
run([...screen, "npx", "playwright", "test", "--config", "tests/other-browsers", ...process.argv.slice(2)]);
