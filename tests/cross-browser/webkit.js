// WebKit, the engine of every iPhone, as the driver that flows.test.js describes. It takes a few WebDriver commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "../browser/support.js";

const KEYS = { Enter: "\ue007", ArrowRight: "\ue014", ArrowDown: "\ue015" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x1100x24", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    { stdio: "ignore", detached: true },
  );
  // The driver goes with this process, even if no session ever starts.
  driver.unref();
  process.once("exit", () => process.kill(-driver.pid));
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(
    () =>
      request("GET", "/status").then(
        () => true,
        () => false,
      ),
    true,
  );
  const { sessionId } = await request("POST", "/session", { capabilities: {} });
  const command = (path, body, method = "POST") => request(method, `/session/${sessionId}${path}`, body);
  const perform = (type, actions) => command("/actions", { actions: [{ type, id: type, actions }] });
  return {
    evaluate: (work, ...args) => command("/execute/sync", { script: `return (${work})(...arguments)`, args }),
    goto: (url) => command("/url", { url }),
    reload: () => command("/refresh", {}),
    enterFrame: (id) => command("/frame", { id }),
    resize: (width, height) => command("/window/rect", { width, height }),
    clickAt: ([x, y]) =>
      perform("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (key) =>
      perform(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] })),
      ),
    close: () => command("", undefined, "DELETE"),
  };
}
