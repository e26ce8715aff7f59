// Where the browsers are, and how to start them.

import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";

const SHELL = "chromium-headless-shell";
const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const LONGEST_SCRIPT = 1 << 16;

// A snap has a temporary folder of its own, so it cannot see the profile that a test makes for it.
// It is a link to the snap command or, as Ubuntu installs it, a script that runs one.
function isSnap(path) {
  if (basename(realpathSync(path)) === "snap") return true;
  return statSync(path).size < LONGEST_SCRIPT && readFileSync(path, "utf8").includes("/snap/bin/");
}

/** The first of these programs that a test can use. */
export function find(names, searched = process.env.PATH ?? "") {
  return names
    .flatMap((name) => searched.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path) && !isSnap(path));
}

export const paths = {
  shell: process.env.CHROMIUM ?? find([SHELL]),
  chromium: process.env.CHROMIUM ?? find([...NAMES, SHELL]),
  firefox: process.env.FIREFOX ?? find(["firefox-esr", "firefox"]),
  webkit: find(["WebKitWebDriver"]),
  xvfb: find(["Xvfb"]),
  xdotool: find(["xdotool"]),
};

// With no path, Playwright uses the Chromium that it installed itself.
// The shell opens a page for a third less work, but timings are of the browser that players have.
export const launchOptions = { executablePath: paths.shell ?? paths.chromium };
export const benchLaunchOptions = { executablePath: paths.chromium };

export const firefoxOptions = {
  channel: "moz-firefox",
  executablePath: paths.firefox,
  firefoxUserPrefs: {
    "app.update.disabledForTesting": true,
    "app.normandy.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "extensions.update.enabled": false,
    "media.gmp-manager.updateEnabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.push.connection.enabled": false,
  },
};

/** Skips a test, aloud, unless the machine has these of `paths`. */
export function need(test, ...names) {
  const lacking = names.filter((name) => !paths[name]).join(" and ");
  if (lacking) console.log(`SKIPPED for want of ${lacking}: ${test.info().title}`);
  test.skip(Boolean(lacking), `this machine has no ${lacking}; see docs/development.md`);
}
